--TEST--
close() builds a Close frame, and getCloseCode() and getCloseReason() read one
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

echo bin2hex(WebSocketFrame::close()->serializeToString()), "\n";
echo bin2hex(WebSocketFrame::close(4100, 'é')->serializeToString()), "\n";
echo strlen(WebSocketFrame::close(1001, str_repeat('x', 123))->payload), "\n";
foreach (['88 00', '88 02 03 e8', '88 05 10 04 62 79 65', '89 02 03 e8'] as $digits) {
    $frame = WebSocketFrame::parseFromString(hex($digits));
    echo json_encode([$frame->getCloseCode(), $frame->getCloseReason()]), "\n";
}
attempt(fn () => WebSocketFrame::close(1005));
attempt(fn () => WebSocketFrame::close(65536 + 1000));
attempt(fn () => WebSocketFrame::close(1000, str_repeat('x', 124)));
attempt(fn () => WebSocketFrame::close(1000, "\xc0\x80"));
attempt(fn () => (new WebSocketFrame("\x03", WebSocketFrame::OP_CLOSE))->serializeToString());
?>
--EXPECT--
880203e8
88041004c3a9
125
[1005,""]
[1000,""]
[4100,"bye"]
[null,null]
ValueError: The close code must be 1000-1003, 1007-1014 or 3000-4999
ValueError: The close code must be 1000-1003, 1007-1014 or 3000-4999
ValueError: The payload of a control frame must not exceed 125 bytes
ValueError: The text is not valid UTF-8
ValueError: The payload of a Close frame must not be a single byte
