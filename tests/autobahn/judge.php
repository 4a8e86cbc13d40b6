<?php

// Judges the Autobahn report in the folder named by the argument. NON-STRICT and UNIMPLEMENTED count as failures.

declare(strict_types=1);

const PASSING = ['OK', 'INFORMATIONAL'];

$folder = $argv[1];

// wstest reports on what it ran, even if it lost the server half way, so the number of cases comes from its log.
preg_match('/will run (\d+) test cases/', file_get_contents("$folder/wstest.log"), $match);
$planned = (int) ($match[1] ?? 0);
if ($planned === 0 || !is_file("$folder/index.json")) {
    fwrite(STDERR, "No case was run: see $folder/wstest.log\n");
    exit(1);
}

$cases = current(json_decode(file_get_contents("$folder/index.json"), true, flags: JSON_THROW_ON_ERROR)) ?: [];
uksort($cases, 'version_compare');

$passed = 0;
foreach ($cases as $id => ['behavior' => $behavior, 'behaviorClose' => $close]) {
    if (in_array($behavior, PASSING, true) && in_array($close, PASSING, true)) {
        $passed++;
    } else {
        echo "Case $id: $behavior, close $close\n";
    }
}
foreach (array_count_values(array_column($cases, 'behavior')) as $behavior => $count) {
    echo "$behavior: $count\n";
}
if (count($cases) < $planned) {
    echo 'Not run: ', $planned - count($cases), "\n";
}
echo "Report: $folder/index.html\n";
echo "$passed passed, ", $planned - $passed, " failed\n";
exit($passed === $planned ? 0 : 1);
