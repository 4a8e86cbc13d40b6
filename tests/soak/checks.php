<?php

declare(strict_types=1);

namespace WsFrame\Soak;

use Closure;
use RuntimeException;

// Longer than any of the server's time-outs, with room for a busy machine.
const PATIENCE_SECONDS = 120;

function ensure(bool $holds, string $failure): void
{
    if (!$holds) {
        throw new RuntimeException($failure);
    }
}

function waitUntil(Closure $condition, string $failure): void
{
    $deadline = time() + PATIENCE_SECONDS;
    while (!$condition()) {
        ensure(time() < $deadline, $failure);
        usleep(10_000);
    }
}

/** @param array<string, Closure> $checks */
function runChecks(array $checks): never
{
    $failed = 0;
    foreach ($checks as $name => $check) {
        try {
            $check();
            echo "PASS $name\n";
        } catch (RuntimeException $failure) {
            echo "FAIL $name: {$failure->getMessage()}\n";
            $failed++;
        }
    }
    echo count($checks) - $failed, " passed, $failed failed\n";
    exit($failed === 0 ? 0 : 1);
}
