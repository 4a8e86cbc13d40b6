<?php

// What the PHP programs here share. Each prints a line a test, which tools/suites/ffi counts.

declare(strict_types=1);

set_error_handler(fn ($level, $message, $file, $line) => throw new ErrorException($message, 0, $level, $file, $line));
error_reporting(E_ALL);

function test(string $behaviour, Closure $body): void
{
    try {
        $body();
        echo "PASS $behaviour\n";
    } catch (Throwable $error) {
        echo "FAIL $behaviour\n$error\n";
    }
}

function same(mixed $expected, mixed $actual, string $context = ''): void
{
    if ($expected !== $actual) {
        $show = fn ($value) => addcslashes(substr(var_export($value, true), 0, 400), "\0..\t\v..\37\177..\377");
        throw new Exception("$context\nExpected {$show($expected)}\nGot {$show($actual)}");
    }
}
