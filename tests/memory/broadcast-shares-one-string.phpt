--TEST--
One frame sent to a thousand connections makes one output string, compressed or not
--EXTENSIONS--
wsframe
zlib
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--FILE--
<?php
use WsFrame\{Connection, Deflate, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$frame = new WebSocketFrame(random_text(50000));
foreach ([null, Deflate::fromHeader('permessage-deflate')] as $deflate) {
    $servers = array_map(fn () => Connection::upgraded(Role::Server, null, $deflate), range(0, 1000));
    $first = array_pop($servers);
    $first->send($frame);
    $outputs = array_fill(0, 1000, $first->takeOutput());
    same($frame->payload, zlib_receiver()($outputs[0]), 'The message');

    $before = memory_get_usage();
    foreach (array_keys($servers) as $index) {
        $servers[$index]->send($frame);
        $outputs[$index] = $servers[$index]->takeOutput();
    }
    $grown = memory_get_usage() - $before;
    echo bin2hex($outputs[999][0]), ': ', count(array_unique($outputs)), " form, $grown more bytes\n";
}
?>
--EXPECT--
81: 1 form, 0 more bytes
c1: 1 form, 0 more bytes
