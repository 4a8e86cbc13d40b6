--TEST--
A write of the wrong type or value throws, and the frame stays as it was
--EXTENSIONS--
wsframe
--FILE--
<?php
declare(strict_types=1);

require_once __DIR__ . '/../support/report.inc';

$frame = new WebSocketFrame('ping', WebSocketFrame::OP_PING);
$writes = [['payload', 1], ['payload', null], ['payload', str_repeat('x', 126)], ['opcode', '1'], ['opcode', 7],
    ['fin', 1], ['fin', false], ['rsv1', null], ['maskingKey', 1234], ['maskingKey', 'abc'], ['other', 1]];
foreach ($writes as [$name, $value]) {
    attempt(fn () => $frame->$name = $value);
}
attempt(fn () => $frame->serializeToString());
?>
--EXPECT--
TypeError: Cannot assign int to property WebSocketFrame::$payload of type string
TypeError: Cannot assign null to property WebSocketFrame::$payload of type string
ValueError: The payload of a control frame must not exceed 125 bytes
TypeError: Cannot assign string to property WebSocketFrame::$opcode of type int
ValueError: The opcode must be one of the WebSocketFrame::OP_* constants, 7 given
TypeError: Cannot assign int to property WebSocketFrame::$fin of type bool
ValueError: A control frame must not be fragmented
TypeError: Cannot assign null to property WebSocketFrame::$rsv1 of type bool
TypeError: Cannot assign int to property WebSocketFrame::$maskingKey of type ?string
ValueError: A masking key must be 4 bytes long, or null
Error: Cannot create dynamic property WebSocketFrame::$other
"\x89\x04ping"
