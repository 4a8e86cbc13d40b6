--TEST--
A write to each property changes the bytes of the frame
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

$frame = new WebSocketFrame();
$writes = [['payload', 'Hello'], ['maskingKey', hex('37 fa 21 3d')], ['maskingKey', null], ['opcode', 2],
    ['fin', false], ['rsv1', true], ['rsv2', true], ['rsv3', true], ['rsv1', false]];
foreach ($writes as [$name, $value]) {
    $frame->$name = $value;
    same($value, $frame->$name, $name);
    echo bin2hex($frame->serializeToString()), "\n";
}
?>
--EXPECT--
810548656c6c6f
818537fa213d7f9f4d5158
810548656c6c6f
820548656c6c6f
020548656c6c6f
420548656c6c6f
620548656c6c6f
720548656c6c6f
320548656c6c6f
