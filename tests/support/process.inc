<?php

/** All that another PHP prints, which has this test's settings and then the given ones. */
function run_php(array $settings, string ...$arguments): string
{
    $command = escapeshellarg(getenv('TEST_PHP_EXECUTABLE')) . ' ' . getenv('TEST_PHP_EXTRA_ARGS');
    foreach ($settings as $name => $value) {
        $command .= ' -d ' . escapeshellarg("$name=$value");
    }
    return (string) shell_exec("$command " . implode(' ', array_map(escapeshellarg(...), $arguments)) . ' 2>&1');
}
