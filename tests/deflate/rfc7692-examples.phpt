--TEST--
Every example of RFC 7692 section 7.2.3 is decoded, alone and followed by further messages
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Deflate;

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$examples = [
    'c1 07 f2 48 cd c9 c9 07 00',
    '41 03 f2 48 cd  80 04 c9 c9 07 00',
    'c1 0b 00 05 00 fa ff 48 65 6c 6c 6f 00',
    'c1 08 f3 48 cd c9 c9 07 00 00',
    'c1 0d f2 48 05 00 00 00 ff ff ca c9 c9 07 00',
    '41 0b f2 48 cd c9 c9 07 00 00 00 ff ff  80 01 00',
];
$deflate = Deflate::fromHeader('permessage-deflate');
$fromTheWindow = hex('c1 05 f2 00 11 00 00');
foreach ($examples as $digits) {
    in_every_way(hex($digits), null, $deflate);
    in_every_way(hex($digits) . wire(0x81, 'plain') . $fromTheWindow . hex($digits), null, $deflate);
}
in_every_way(hex('c1 01 00'), null, $deflate);
?>
--EXPECT--
got text "Hello" | Open
got text "Hello", text "plain", text "Hello", text "Hello" | Open
got text "Hello" | Open
got text "Hello", text "plain", text "Hello", text "Hello" | Open
got text "Hello" | Open
got text "Hello", text "plain", text "Hello", text "Hello" | Open
got text "Hello" | Open
got text "Hello", text "plain", text "Hello", text "Hello" | Open
got text "Hello" | Open
got text "Hello", text "plain", text "Hello", text "Hello" | Open
got text "Hello" | Open
got text "Hello", text "plain", text "Hello", text "Hello" | Open
got text "" | Open
