--TEST--
The examples of RFC 6455 section 5.7 are received and sent byte for byte
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

in_every_way(hex('81 05 48 65 6c 6c 6f'));
in_every_way(hex('01 03 48 65 6c  80 02 6c 6f'));
in_every_way(hex('89 05 48 65 6c 6c 6f'));
echo transcript(Connection::upgraded(Role::Server), [
    hex('81 85 37 fa 21 3d 7f 9f 4d 51 58'),
    hex('8a 85 37 fa 21 3d 7f 9f 4d 51 58'),
]), "\n";

$server = Connection::upgraded(Role::Server);
$server->sendText('Hello');
$server->send(new WebSocketFrame('Hel', fin: false));
$server->send(new WebSocketFrame('lo', WebSocketFrame::OP_CONTINUATION));
$server->ping('Hello');
echo bin2hex($server->takeOutput()), "\n";

foreach ([256 => '82 7e 01 00', 65536 => '82 7f 00 00 00 00 00 01 00 00'] as $size => $header) {
    $payload = str_repeat("\xfe", $size);
    same([$payload], deliver(Connection::upgraded(Role::Client), hex($header) . $payload), "Receiving $size");
    $server->sendBinary($payload);
    same(hex($header) . $payload, $server->takeOutput(), "Sending $size");
}
?>
--EXPECT--
got text "Hello" | Open
got text "Hello" | Open
got ping "Hello" | sent pong "Hello" | Open
got text "Hello", pong "Hello" | Open
810548656c6c6f010348656c80026c6f890548656c6c6f
