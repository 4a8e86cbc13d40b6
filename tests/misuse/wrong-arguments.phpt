--TEST--
Every method refuses too many arguments, and an argument of the wrong type
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/objects.inc';

$refused = 0;
foreach (one_of_each() as $object) {
    foreach ((new ReflectionClass($object))->getMethods() as $method) {
        $count = $method->getNumberOfParameters();
        $calls = [[ArgumentCountError::class, $count + 1], ...($count > 0 ? [[TypeError::class, $count]] : [])];
        foreach ($calls as [$expected, $given]) {
            try {
                $method->invokeArgs($object, array_fill(0, $given, new stdClass()));
                echo "$method->name() took $given\n";
            } catch (TypeError $error) {
                same($expected, $error::class, $method->name);
                $refused++;
            }
        }
    }
}
var_dump($refused > 60);
?>
--EXPECT--
bool(true)
