--TEST--
Of connections that hold large unfinished messages, those that do not fit get 1009 and the rest carry on
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=128M
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/pressure.inc';

// Each size meets another part of PHP's allocator: runs of pages, over half a chunk, and blocks of their own.
foreach ([[3000, 60000], [600, 300000], [300, 1100000], [300, 3000000], [100, 8000000]] as [$count, $size]) {
    $message = str_repeat('0123456789', $size / 10);
    $connect = fn () => Connection::upgraded(Role::Client);
    under_pressure($count, $connect, wire(0x81, $message), $message, 16384);
}
echo "In fragments:\n";
$message = str_repeat('x', 500000);
$fragments = wire(0x02) . str_repeat(wire(0x00, str_repeat('x', 1000)), 500) . wire(0x80);
under_pressure(400, $connect, $fragments, $message, 65536);
?>
--EXPECT--
some refused, many delivered
some refused, many delivered
some refused, many delivered
some refused, many delivered
some refused, many delivered
In fragments:
some refused, many delivered
