<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use Closure;

/** A batch of work whose input is ready, so that only the work is timed. */
final class Trial
{
    /**
     * @param int $operations how many messages or calls one run handles
     * @param Closure(): string $run does the batch, and returns its last output
     * @param Closure(string): bool $isRight
     */
    public function __construct(
        public readonly int $operations,
        public readonly Closure $run,
        public readonly Closure $isRight,
    ) {
    }

    /**
     * @param non-empty-list<string> $payloads
     * @param Closure(): string $run
     * @param ?Closure(string): string $decode what turns an output back into a payload
     */
    public static function endingIn(array $payloads, Closure $run, ?Closure $decode = null): self
    {
        $last = $payloads[count($payloads) - 1];
        return new self(count($payloads), $run, fn (string $out): bool => ($decode ? $decode($out) : $out) === $last);
    }
}
