--TEST--
++, --, .= and ??= are checked writes
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';

$frame = new WebSocketFrame('a');
attempt(fn () => $frame->opcode++);
attempt(fn () => ++$frame->opcode);
attempt(fn () => --$frame->opcode);
attempt(fn () => $frame->opcode |= 8);
attempt(fn () => $frame->payload .= 'b');
attempt(fn () => $frame->payload .= str_repeat('x', 124));
attempt(fn () => $frame->maskingKey ??= "\0\0\0\0");
attempt(fn () => $frame->maskingKey ??= 'abcd');
echo bin2hex($frame->serializeToString()), "\n";
?>
--EXPECT--
1
ValueError: The opcode must be one of the WebSocketFrame::OP_* constants, 3 given
1
9
"ab"
ValueError: The payload of a control frame must not exceed 125 bytes
"\x00\x00\x00\x00"
"\x00\x00\x00\x00"
8982000000006162
