--TEST--
A repeated message shrinks only if the option and the agreement both allow a context
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Options, Role};

require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$text = bin2hex(random_payload(500));
foreach ([['', false], ['', true], ['; server_no_context_takeover', true]] as [$parameters, $contextTakeover]) {
    $server = deflating(Role::Server, $parameters, new Options(contextTakeover: $contextTakeover));
    $frame = new WebSocketFrame($text);
    $server->send($frame);
    $first = $server->takeOutput();
    $server->send($frame);
    echo $server->pendingOutput < 50 ? 'shrinks' : var_export($server->takeOutput() === $first, true), "\n";
}

$client = Connection::client('ws://a.example', options: new Options(compress: true, contextTakeover: true));
echo implode(preg_grep('/Extensions/', explode("\r\n", $client->takeOutput()))), "\n";
?>
--EXPECT--
true
shrinks
true
Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits
