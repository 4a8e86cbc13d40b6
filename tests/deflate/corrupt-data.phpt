--TEST--
Corrupt, cut-off or non-UTF-8 compressed data fails the connection
--EXTENSIONS--
wsframe
zlib
--FILE--
<?php
use WsFrame\Deflate;

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';

$deflate = Deflate::fromHeader('permessage-deflate');
in_every_way(hex('c1 01 ff'), null, $deflate);
in_every_way(hex('c2 0b 00 05 00 00 00 48 65 6c 6c 6f 00'), null, $deflate);
in_every_way(hex('c2 06 00 64 00 9b ff 48'), null, $deflate);
in_every_way(hex('c1 05 f2 00 11 00 00'), null, $deflate);

in_every_way(wire(0x41, zlib_sender()("bad \xff")), null, $deflate);
in_every_way(wire(0xc1, zlib_sender()("cut \xe2\x82")), null, $deflate);
in_every_way(wire(0xc2, zlib_sender()("\xff")), null, $deflate);
?>
--EXPECT--
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
got binary "\xff" | Open
