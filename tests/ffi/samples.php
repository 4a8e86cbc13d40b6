<?php

// Runs each PHP and C sample of docs/ffi.md from the project's root, and compares the text block after it.
// The arguments are the directory of libwsframe.so, and the command that runs PHP with FFI.

declare(strict_types=1);

require __DIR__ . '/check.php';

chdir(dirname(__DIR__, 2));
$libraries = escapeshellarg($argv[1]);
$php = implode(' ', array_map(escapeshellarg(...), array_slice($argv, 2)));
$manual = file_get_contents('docs/ffi.md');
preg_match_all('/^```(php|c)\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?/ms', $manual, $samples, PREG_SET_ORDER);

test('The manual has samples in both languages', function () use ($samples) {
    same(['php', 'c'], array_values(array_unique(array_column($samples, 1))));
});

foreach ($samples as $index => $sample) {
    test('Sample ' . ($index + 1) . ' prints what the manual says', function () use ($sample, $php, $libraries) {
        $command = $sample[1] === 'php'
            ? "$php -d display_errors=1 -d error_reporting=-1"
            : "cc -Wall -Werror -x c - -Isrc/capi -L$libraries -lwsframe -o $libraries/sample && $libraries/sample";
        $process = proc_open($command, [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1]], $pipes);
        fwrite($pipes[0], $sample[2]);
        fclose($pipes[0]);
        same($sample[3] ?? 'a text block after the sample', stream_get_contents($pipes[1]));
        same(0, proc_close($process));
    });
}
