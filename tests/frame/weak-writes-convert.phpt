--TEST--
Without strict_types, a write converts its value as it would for any typed property
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';

final class Plain
{
    public string $payload = '';
    public int $opcode = 1;
    public bool $fin = true;
    public ?string $maskingKey = null;
}

function outcome(object $object, string $name, mixed $value): mixed
{
    try {
        return [$object->$name = $value, $object->$name];
    } catch (TypeError) {
        return 'TypeError';
    }
}

$writes = [['payload', 12], ['payload', 1.5], ['payload', true], ['payload', new Exception()], ['payload', []],
    ['payload', new stdClass()], ['payload', null], ['opcode', '2'], ['opcode', 2.0], ['opcode', false],
    ['opcode', 'two'], ['fin', 0], ['fin', 'yes'], ['fin', null], ['maskingKey', 1234]];
foreach ($writes as $index => [$name, $value]) {
    same(outcome(new Plain(), $name, $value), outcome(new WebSocketFrame(), $name, $value), "Write $index");
}
echo count($writes), " writes\n";
?>
--EXPECT--
15 writes
