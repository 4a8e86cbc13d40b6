--TEST--
Bad UTF-8 fails at its first bad byte, not at the end of the frame or message
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

in_every_way(hex('01 01 ff'));
echo "In a frame that declares 100 bytes:\n";
foreach (['80', 'c0', 'c2 41', 'e0 9f', 'ed a0', 'f0 8f', 'f4 90', 'f5'] as $digits) {
    in_every_way(hex("81 64 41 $digits"));
}
echo "Cut short by the end of the message:\n";
in_every_way(hex('81 02 e2 82'));
in_every_way(hex('01 02 e2 82  80 00'));
echo "Not yet wrong, or not text:\n";
in_every_way(hex('81 64 f4 8f bf'));
in_every_way(hex('02 01 ff  80 01 ff'));
?>
--EXPECT--
sent close 1007 | Closed 1007 InvalidUtf8
In a frame that declares 100 bytes:
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
Cut short by the end of the message:
sent close 1007 | Closed 1007 InvalidUtf8
sent close 1007 | Closed 1007 InvalidUtf8
Not yet wrong, or not text:
Open
got binary "\xff\xff" | Open
