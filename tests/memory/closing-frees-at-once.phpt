--TEST--
A connection that fails gives back its buffers and engines while the object lives on
--EXTENSIONS--
wsframe
zlib
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--FILE--
<?php
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/objects.inc';

$frames = wire(0x42, zlib_sender()(str_repeat('x', 1 << 20)) . "\x00\x00\xff\xff");
foreach ([hex('83 00'), hex('88 00'), null] as $end) {
    $client = mid_message();
    deliver($client, hex('07 00') . $frames);
    $before = memory_get_usage();
    $end === null ? $client->receiveEof() : deliver($client, $end);
    echo $client->closeCode, ' ', json_encode($before - memory_get_usage() > (1 << 20) + (256 << 10)), "\n";
}
?>
--EXPECT--
1002 true
1005 true
1006 true
