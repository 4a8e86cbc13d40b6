--TEST--
RSV1 is allowed only on the first frame of a message, and only when deflate was agreed
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Deflate;

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$deflate = Deflate::fromHeader('permessage-deflate');
foreach (['c9 00', '41 03 f2 48 cd  c0 04 c9 c9 07 00', '01 00  c0 00', 'e1 01 00', 'd1 01 00'] as $digits) {
    in_every_way(hex($digits), null, $deflate);
}
in_every_way(hex('c1 07 f2 48 cd c9 c9 07 00'));
?>
--EXPECT--
sent close 1002 | Closed 1002 ReservedBits
sent close 1002 | Closed 1002 ReservedBits
sent close 1002 | Closed 1002 ReservedBits
sent close 1002 | Closed 1002 ReservedBits
sent close 1002 | Closed 1002 ReservedBits
sent close 1002 | Closed 1002 ReservedBits
