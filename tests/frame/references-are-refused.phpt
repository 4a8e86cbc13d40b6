--TEST--
No reference leads round the checks on a property
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';

$frame = new WebSocketFrame('text');
$seven = 7;
attempt(function () use ($frame) {
    $opcode = &$frame->opcode;
    $opcode = 7;
});
attempt(fn () => $frame->opcode = &$seven);
attempt(fn () => settype($frame->opcode, 'array'));
attempt(fn () => $frame->payload[0] = "\xff");
attempt(fn () => [&$frame->payload]);
attempt(function () use ($frame) {
    unset($frame->payload[0]);
});
echo bin2hex($frame->serializeToString()), "\n";
?>
--EXPECTF--
Error: Cannot indirectly modify property WebSocketFrame::$opcode
Error: Cannot %s
Error: Cannot indirectly modify property WebSocketFrame::$opcode
Error: Cannot indirectly modify property WebSocketFrame::$payload
Error: Cannot indirectly modify property WebSocketFrame::$payload
Error: Cannot indirectly modify property WebSocketFrame::$payload
810474657874
