--TEST--
A clone is equal and independent, and frames that differ in any property are unequal
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

$frame = WebSocketFrame::parseFromString(wire(0x81, 'Hello', MASKING_KEY));
var_dump(clone $frame == $frame, clone $frame === $frame);

$changes = [['payload', 'hello'], ['opcode', 2], ['fin', false], ['rsv1', true], ['rsv2', true], ['rsv3', true],
    ['maskingKey', 'abcd'], ['maskingKey', null]];
foreach ($changes as [$name, $value]) {
    $copy = clone $frame;
    $copy->$name = $value;
    same([false, false, false], [$copy == $frame, $copy < $frame, $copy > $frame], $name);
}
echo bin2hex($frame->serializeToString()), "\n";

$zeroKey = WebSocketFrame::parseFromString(wire(0x81, '', "\0\0\0\0"));
var_dump(new WebSocketFrame('1e1') == new WebSocketFrame('10'), $zeroKey == new WebSocketFrame());
var_dump($frame == new stdClass(), $frame == null, $frame == true);
?>
--EXPECT--
bool(true)
bool(false)
818537fa213d7f9f4d5158
bool(false)
bool(false)
bool(false)
bool(false)
bool(true)
