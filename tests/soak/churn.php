<?php

// The soak itself: many short connections that end in every way, with the server's memory measured between rounds.

declare(strict_types=1);

namespace WsFrame\Soak;

use WsFrame\Examples\Loop;

const ROUNDS = 10;
const VISITS_A_ROUND = 10_000;
const VISITS_AT_ONCE = 64;
const MIN_MESSAGES = 5_000_000;

/** Three bytes a connection. The smallest leak would be eight. */
const MAX_HEAP_GROWTH = 256 << 10;
/** PHP takes memory from the system in chunks of 2 MiB, and keeps some. */
const MAX_RESIDENT_GROWTH = 4 << 20;

/** Runs a visit for each seed, adds their endings to the tally, and returns how many messages came back. */
function runRound(ServerProcess $server, array $seeds, array &$endings): int
{
    $loop = new Loop();
    $messages = 0;
    $startNext = function () use ($loop, $server, &$seeds, &$endings, &$messages, &$startNext): void {
        $seed = array_pop($seeds);
        if ($seed === null) {
            return;
        }
        $socket = $server->connect();
        $loop->setTimer($socket, PATIENCE_SECONDS, fn () => ensure(false, "Visit $seed hangs"));
        $onEnd = function (Ending $ending, int $echoes) use ($loop, $socket, &$endings, &$messages, $startNext) {
            $loop->clearTimer($socket);
            $endings[$ending->name] = ($endings[$ending->name] ?? 0) + 1;
            $messages += $echoes;
            $startNext();
        };
        new Visit($loop, $socket, $seed, $onEnd);
    };
    for ($started = 0; $started < VISITS_AT_ONCE; $started++) {
        $startNext();
    }
    $loop->run();

    return $messages;
}

function churn(int $seed): void
{
    $server = new ServerProcess();
    $messages = 0;
    $endings = $heap = $resident = [];
    for ($round = 1; $round <= ROUNDS; $round++) {
        $first = ($seed * ROUNDS + $round) * VISITS_A_ROUND;
        $messages += runRound($server, range($first, $first + VISITS_A_ROUND - 1), $endings);

        // Clients are accepted in order, so once this one is served, none is left in the queue.
        (new BlockingClient($server))->checkEcho();
        $server->waitUntilIdle();
        $heap[] = $server->heapBytes();
        $resident[] = $server->residentBytes();
        printf(
            "%6d connections, %7d messages: heap %d B, resident %d KiB\n",
            array_sum($endings),
            $messages,
            end($heap),
            end($resident) >> 10,
        );
    }
    ksort($endings);
    echo http_build_query($endings, arg_separator: ', '), "\n";

    ensure($messages >= MIN_MESSAGES, "Only $messages messages came back");
    ensure(max($heap) - $heap[0] <= MAX_HEAP_GROWTH, 'The heap grew');
    ensure(max($resident) - $resident[0] <= MAX_RESIDENT_GROWTH, 'The resident memory grew');
    $complaints = preg_grep('/ with 400: The input ended /', $server->logLines(), PREG_GREP_INVERT);
    ensure($complaints === [], 'The server logged: ' . current($complaints));
}
