<?php

// Results as short lines of text.

/** Short bytes in quotes, with escapes unless they are printable UTF-8; long ones by their size. */
function show(string $bytes): string
{
    if (strlen($bytes) > 130) {
        return strlen($bytes) . ' bytes';
    }
    $unprintable = preg_match('//u', $bytes) ? '/[\x00-\x1f\x7f]/' : '/[^ -~]/';
    return '"' . preg_replace_callback($unprintable, fn ($byte) => '\x' . bin2hex($byte[0]), $bytes) . '"';
}

/** Prints what the call returns or throws. */
function attempt(callable $call): void
{
    try {
        $result = $call();
        echo is_string($result) ? show($result) : var_export($result, true), "\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}

/** Ends the test unless the two are identical. */
function same(mixed $expected, mixed $actual, string $what): void
{
    if ($expected !== $actual) {
        $brief = fn ($value) => substr(var_export($value, true), 0, 500);
        throw new LogicException("$what: expected {$brief($expected)}, got {$brief($actual)}");
    }
}
