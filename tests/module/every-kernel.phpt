--TEST--
Each kernel that wsframe.simd can choose on this CPU masks and checks UTF-8 as PHP does
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/process.inc';

preg_match('/^Available targets => (.*)$/m', run_php([], '--ri', 'wsframe'), $match);
$targets = explode(', ', $match[1]);
foreach ($targets as $target) {
    $output = run_php(['wsframe.simd' => $target], __DIR__ . '/../support/kernel-check.inc');
    if (!str_contains($output, "Vector target => $target\n")) {
        echo "$target: $output";
    }
}
echo 'The last is ', end($targets), "\n";
var_dump(str_contains(run_php([], '--ri', 'wsframe'), "Vector target => $targets[0]\n"));
?>
--EXPECT--
The last is portable
bool(true)
