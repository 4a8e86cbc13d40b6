--TEST--
With no room for a large string's copy, each call fails in its own way and none is fatal
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=32M
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/handshake.inc';
require_once __DIR__ . '/../support/deflate.inc';

$large = "\x82\x7f" . pack('NN', 0, 15 << 20);
$large = str_pad($large, 10 + (15 << 20), 'x');
echo transcript(Connection::upgraded(Role::Client), [$large]), "\n";
attempt(fn () => WebSocketFrame::parseFromString($large));

$large = null;
$large = str_repeat('x', 15 << 20);
foreach ([Connection::upgraded(Role::Server), deflating(Role::Server)] as $server) {
    echo json_encode($server->send(new WebSocketFrame($large))), ' ', transcript($server), "\n";
}
$server = deflating(Role::Server);
echo json_encode($server->send(new WebSocketFrame($large, fin: false))), ' ', transcript($server), "\n";

$server = requested();
attempt(fn () => $server->accept(null, ['X-Large' => $large]));
$server->reject(404, $large);
echo substr($server->takeOutput(), 0, 12), "\n";
echo Connection::client('ws://server.example', [$large])->error->getMessage(), "\n";
?>
--EXPECTF--
sent close 1009 | Closed 1009 OutOfMemory
WsFrame\ProtocolException: The message does not fit in the memory that is left
false sent close 1009 | Closed 1009 OutOfMemory
false sent close 1009 | Closed 1009 OutOfMemory
false sent close 1009 | Closed 1009 OutOfMemory
ValueError: %s does not fit in the memory that is left, at "X-Large"
HTTP/1.1 503
The handshake does not fit in the memory that is left
