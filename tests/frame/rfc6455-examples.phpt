--TEST--
The examples of RFC 6455 section 5.7 parse, and serialize to the same bytes
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$examples = [
    hex('81 05 48 65 6c 6c 6f'),
    hex('81 85 37 fa 21 3d 7f 9f 4d 51 58'),
    hex('01 03 48 65 6c'),
    hex('80 02 6c 6f'),
    hex('89 05 48 65 6c 6c 6f'),
    hex('8a 85 37 fa 21 3d 7f 9f 4d 51 58'),
    hex('82 7e 01 00') . str_repeat("\xfe", 256),
    hex('82 7f 00 00 00 00 00 01 00 00') . str_repeat("\xfe", 65536),
];
foreach ($examples as $bytes) {
    $frame = WebSocketFrame::parseFromString($bytes);
    echo describe_frame($frame->opcode, $frame->fin, $frame->payload), ' key=', bin2hex($frame->maskingKey ?? ''), "\n";
    same($bytes, $frame->serializeToString(), 'The bytes');
    same(strlen($bytes), WebSocketFrame::frameLength($bytes), 'The length');
}
?>
--EXPECT--
text "Hello" key=
text "Hello" key=37fa213d
text "Hel"... key=
continuation "lo" key=
ping "Hello" key=
pong "Hello" key=37fa213d
binary 256 bytes key=
binary 65536 bytes key=
