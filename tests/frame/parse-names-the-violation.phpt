--TEST--
parseFromString() refuses a bad frame with its own violation and close code
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\ProtocolException;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

$frames = [
    '', '81', '81 7e 00', '81 85 37 fa', '81 05 48', '82 7f 40 00 00 00 00 00 00 00',
    '81 01 41 00',
    '83 00', '87 00', '8b 00', '8f 00',
    '81 7e 00 01 41', '82 7e 00 7d', '82 7f 00 00 00 00 00 00 ff ff',
    '82 7f ff ff ff ff ff ff ff ff',
    '09 00',
    '89 7e 00 7e' . str_repeat('00', 126),
    '88 01 03', '88 02 03 ed', '88 03 03 e8 ff',
    '81 01 ff', '81 02 e2 82', '81 81 00 00 00 00 80',
];
foreach ($frames as $digits) {
    try {
        WebSocketFrame::parseFromString(hex($digits));
    } catch (ProtocolException $error) {
        echo substr($digits, 0, 11), ': ', $error->violation->name, ' ', $error->getCode(), "\n";
    }
}

echo "Text that may be only a part, or compressed, is not judged:\n";
foreach (['01 01 e2', '80 01 82', 'c1 01 ff'] as $digits) {
    attempt(fn () => WebSocketFrame::parseFromString(hex($digits))->payload);
}
?>
--EXPECT--
: IncompleteFrame 1002
81: IncompleteFrame 1002
81 7e 00: IncompleteFrame 1002
81 85 37 fa: IncompleteFrame 1002
81 05 48: IncompleteFrame 1002
82 7f 40 00: IncompleteFrame 1002
81 01 41 00: TrailingBytes 1002
83 00: ReservedOpcode 1002
87 00: ReservedOpcode 1002
8b 00: ReservedOpcode 1002
8f 00: ReservedOpcode 1002
81 7e 00 01: NonMinimalLength 1002
82 7e 00 7d: NonMinimalLength 1002
82 7f 00 00: NonMinimalLength 1002
82 7f ff ff: InvalidLength 1002
09 00: FragmentedControlFrame 1002
89 7e 00 7e: ControlFrameTooBig 1002
88 01 03: InvalidClosePayload 1002
88 02 03 ed: InvalidCloseCode 1002
88 03 03 e8: InvalidUtf8 1007
81 01 ff: InvalidUtf8 1007
81 02 e2 82: InvalidUtf8 1007
81 81 00 00: InvalidUtf8 1007
Text that may be only a part, or compressed, is not judged:
"\xe2"
"\x82"
"\xff"
