--TEST--
After a fatal error inside the extension, connections still work in a shutdown function
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=16M
fatal_error_backtraces=0
--FILE--
<?php
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/objects.inc';

$objects = one_of_each();
register_shutdown_function(fn () => print deliver($objects['Connection'], hex('07 00'))[0] . "\n");
WebSocketFrame::encode(str_repeat('x', 10 << 20));
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%s
Hello
