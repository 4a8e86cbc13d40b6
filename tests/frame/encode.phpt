--TEST--
encode() writes one final frame with the shortest length, and refuses what no peer may be sent
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

echo bin2hex(WebSocketFrame::encode('Hello')), "\n";
foreach ([0, 125, 126, 65535, 65536] as $length) {
    $payload = str_repeat("\xff", $length);
    same(wire(0x82, $payload), WebSocketFrame::encode($payload, WebSocketFrame::OP_BINARY), "Unmasked, $length");
    $masked = WebSocketFrame::encode($payload, WebSocketFrame::OP_BINARY, masked: true);
    same(wire(0x82, $payload, split_frames($masked)[0][2] ?? 'none'), $masked, "Masked, $length");
}
attempt(fn () => WebSocketFrame::encode("\xff"));
attempt(fn () => WebSocketFrame::encode("\xff", masked: true));
attempt(fn () => WebSocketFrame::encode('', 3));
attempt(fn () => WebSocketFrame::encode('', 257));
attempt(fn () => WebSocketFrame::encode(str_repeat('x', 126), WebSocketFrame::OP_PING));
attempt(fn () => WebSocketFrame::encode("\x03\xed", WebSocketFrame::OP_CLOSE));
?>
--EXPECT--
810548656c6c6f
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
ValueError: The opcode must be one of the WebSocketFrame::OP_* constants, 3 given
ValueError: The opcode must be one of the WebSocketFrame::OP_* constants, 257 given
ValueError: The payload of a control frame must not exceed 125 bytes
ValueError: The close code must be 1000-1003, 1007-1014 or 3000-4999
