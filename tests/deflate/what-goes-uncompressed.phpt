--TEST--
Tiny, incompressible and secret messages, and control frames, go uncompressed
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Options, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$text = str_repeat('compressible ', 9);
$server = deflating(Role::Server);
$server->sendText($text);
$server->sendBinary($text);
$server->sendText('tiny');
$server->sendBinary(random_payload(100));
$server->sendBinary(random_payload(100000));
$server->sendText($text, compress: false);
$server->sendBinary($text, compress: false);
$server->send(new WebSocketFrame($text), compress: false);
$server->ping($text);
attempt(fn () => $server->sendText("$text\xff"));
echo implode(' ', array_map(dechex(...), array_column(split_frames($server->takeOutput()), 0))), "\n";

echo "A secret stays out of the context, even as a fragment:\n";
$server = deflating(Role::Server, '', new Options(contextTakeover: true));
$secret = bin2hex(random_payload(200));
$server->sendText($secret, compress: false);
$server->send(new WebSocketFrame($text, fin: false));
$server->send(new WebSocketFrame($secret, WebSocketFrame::OP_CONTINUATION), compress: false);
var_dump(substr_count($server->takeOutput(), $secret));
$server->sendText($secret);
var_dump($server->pendingOutput > 200);
?>
--EXPECT--
ValueError: The text is not valid UTF-8
c1 c2 81 82 82 81 82 81 89
A secret stays out of the context, even as a fragment:
int(2)
bool(true)
