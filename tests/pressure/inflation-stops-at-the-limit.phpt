--TEST--
1 MB that inflates to 1 GiB gets 1009 as soon as the limit is passed
--EXTENSIONS--
wsframe
zlib
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=128M
--FILE--
<?php
use WsFrame\{Options, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';

$mebibyte = zlib_sender()(str_repeat("\0", 1 << 20)) . "\x00\x00\xff\xff";
$frame = wire(0xc2, str_repeat($mebibyte, 1024) . "\0");
echo round(strlen($frame) / 1e6), " MB\n";

foreach ([[$frame], str_split($frame, 1460)] as $reads) {
    memory_reset_peak_usage();
    $before = memory_get_usage();
    echo transcript(deflating(Role::Client), $reads), "\n";
    var_dump(memory_get_peak_usage() - $before < 33 << 20);
    echo transcript(deflating(Role::Client, '', new Options(PHP_INT_MAX)), $reads), "\n";
}
?>
--EXPECT--
1 MB
sent close 1009 | Closed 1009 MessageTooBig
bool(true)
sent close 1009 | Closed 1009 OutOfMemory
sent close 1009 | Closed 1009 MessageTooBig
bool(true)
sent close 1009 | Closed 1009 OutOfMemory
