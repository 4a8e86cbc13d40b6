--TEST--
foreach by reference, array_walk() and the like cannot change an object
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/objects.inc';

$ways = [
    function (object $object) {
        foreach ($object as &$value) {
            $value = $object;
        }
    },
    fn (object $object) => array_walk($object, fn (&$value) => $value = [$object]),
    fn (object $object) => array_walk_recursive($object, fn (&$value) => $value = get_object_vars($object)),
    function (object $object) {
        $copy = get_object_vars($object);
        foreach ($object as $name => &$value) {
            $copy[$name] = $value = new class ($object) {
                public function __construct(private object $owner)
                {
                }

                public function __destruct()
                {
                    get_mangled_object_vars($this->owner);
                }
            };
            unset($copy[$name]);
        }
    },
    fn (object $object) => @(new ArrayObject($object))->offsetSet('payload', 1),
    fn (object $object) => @[end($object), reset($object), next($object), key($object)],
    function (object $object) {
        settype($object, 'array');
        $object['payload'] = 1;
    },
];
foreach ($ways as $index => $way) {
    foreach (one_of_each() as $name => $object) {
        $before = print_r($object, true);
        try {
            $way($object);
        } catch (Error | InvalidArgumentException) {
        }
        same($before, print_r($object, true), "$name after $index");
        same(array_keys((array) $object), array_keys(get_object_vars($object)), "$name's names after $index");
    }
    gc_collect_cycles();
}
echo count($ways), " ways\n";
?>
--EXPECT--
7 ways
