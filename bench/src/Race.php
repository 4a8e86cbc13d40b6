<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use Closure;
use UnexpectedValueException;

/** Times contestants in turn, round after round, so that a busy moment on the machine hits them all alike. */
final class Race
{
    private const ROUNDS = 15;
    private const ROUND_NS = 3e6;
    private const PREFIXES_CHECKED = 8;

    /**
     * @param non-empty-list<string> $inputs
     * @param array<string, Closure(non-empty-list<string>): Trial> $contestants
     * @return array<string, float> CPU nanoseconds an operation, in each contestant's best round
     */
    public static function run(array $inputs, array $contestants): array
    {
        $best = $passes = [];
        foreach ($contestants as $name => $prepare) {
            // A run shows only its last output, so runs that stop earlier show the others.
            for ($i = 0; $i < min(self::PREFIXES_CHECKED, count($inputs)); $i++) {
                self::time($name, $prepare([$inputs[0], ...array_slice($inputs, 1, mt_rand(0, count($inputs)))]), 1);
            }
            // Odd, because Swoole unmasks its input in place: each second pass masks it again.
            $passes[$name] = (int) (self::ROUND_NS / max(1e3, self::time($name, $prepare($inputs), 1))) | 1;
        }
        for ($round = 0; $round < self::ROUNDS; $round++) {
            foreach ($contestants as $name => $prepare) {
                $trial = $prepare($inputs);
                $each = self::time($name, $trial, $passes[$name]) / $passes[$name] / $trial->operations;
                $best[$name] = min($best[$name] ?? INF, $each);
            }
        }
        return $best;
    }

    /**
     * Tells the type checker what a closure's inputs are.
     *
     * @param Closure(non-empty-list<string>): Trial $prepare
     * @return Closure(non-empty-list<string>): Trial
     */
    public static function contestant(Closure $prepare): Closure
    {
        return $prepare;
    }

    private static function time(string $name, Trial $trial, int $passes): float
    {
        $output = '';
        $start = self::cpuTime();
        while ($passes-- > 0) {
            $output = ($trial->run)();
        }
        $spent = self::cpuTime() - $start;
        return ($trial->isRight)($output) ? $spent : throw new UnexpectedValueException("$name gave a wrong result");
    }

    private static function cpuTime(): float
    {
        /** @var array<string, int> $usage */
        $usage = getrusage();
        return ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) * 1e9
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) * 1e3;
    }
}
