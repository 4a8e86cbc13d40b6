--TEST--
parseFromString() reports each RSV bit, the mask and each form of length without judging them
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

$count = 0;
foreach (range(0x00, 0xf0, 0x10) as $bits) {
    foreach ([0, 1, 2] as $opcode) {
        foreach ([0, 1, 125, 126, 127, 65535, 65536] as $length) {
            foreach ([null, "\0\0\0\0", MASKING_KEY] as $key) {
                $payload = str_repeat('x', $length);
                $bytes = wire($bits | $opcode, $payload, $key);
                $frame = WebSocketFrame::parseFromString($bytes);
                $flags = array_map(fn ($bit) => ($bits & $bit) !== 0, [0x80, 0x40, 0x20, 0x10]);
                same([$payload, $opcode, ...$flags, $key], array_values((array) $frame), 'The properties');
                same($bytes, $frame->serializeToString(), 'The bytes');
                $count++;
            }
        }
    }
}
echo "$count frames\n";
?>
--EXPECT--
1008 frames
