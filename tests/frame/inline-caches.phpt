--TEST--
An instruction that has run before, on a frame or on another class, still goes through the checks
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

final class Plain
{
    public string $payload = '';
    public int $opcode = 1;
}

function rewrite(object $object, int $opcode): string
{
    $object->opcode = $opcode;
    $object->payload = "n$object->opcode";
    return isset($object->payload) ? $object->payload : 'unset';
}

$frame = new WebSocketFrame();
$refused = 0;
for ($round = 0; $round < 3000; $round++) {
    $opcode = $round % 4;
    if ($round % 500 === 0) {
        same("n$opcode", rewrite(new Plain(), $opcode), 'The plain object');
    }
    try {
        same("n$opcode", rewrite($frame, $opcode), 'The property');
        same(wire(0x80 | $opcode, "n$opcode"), $frame->serializeToString(), 'The bytes');
    } catch (ValueError) {
        $refused++;
    }
}
echo "$refused refused\n";
?>
--EXPECT--
750 refused
