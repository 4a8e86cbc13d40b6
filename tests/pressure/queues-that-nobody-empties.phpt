--TEST--
Input that is never read, or output that is never taken, ends that connection and loses nothing before
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=32M
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$payload = str_repeat('x', 100000);
$frame = wire(0x82, $payload);

$client = Connection::upgraded(Role::Client);
for ($count = 0; $count < 1000; $count++) {
    $client->receive($frame);
}
for ($count = 0; $client->nextFrame()?->payload === $payload;) {
    $count++;
}
echo json_encode($count > 50), ' ', transcript($client), "\n";

foreach ([fn ($server) => $server->sendBinary($payload), fn ($server) => $server->ping('ping')] as $send) {
    $server = Connection::upgraded(Role::Server);
    $send($server);
    for ($size = $server->pendingOutput, $count = 1; $send($server);) {
        $count++;
    }
    echo json_encode(substr_count($server->takeOutput(), $size > 6 ? $frame : wire(0x89, 'ping')) === $count), ' ';
    echo transcript($server), "\n";
}
?>
--EXPECT--
true sent close 1009 | Closed 1009 OutOfMemory
true Closed 1009 OutOfMemory
true Closed 1009 OutOfMemory
