<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use Closure;

/**
 * An event loop on stream_select(). A stream has at most one reader, one writer and one timer.
 *
 * select() is limited to about a thousand descriptors. For more, use wsframe on an epoll or kqueue loop.
 */
final class Loop
{
    /** Timers are looked at once a tick, so their number does not slow the reads down. */
    private const TICK_MICROSECONDS = 100_000;

    /** @var array<int, resource> Like the other arrays, keyed by the stream's id. */
    private array $reading = [];
    /** @var array<int, resource> */
    private array $writing = [];
    /** @var array<int, Closure(): void> */
    private array $readers = [];
    /** @var array<int, Closure(): void> */
    private array $writers = [];
    /** @var array<int, array{float, Closure(): void}> When each is due, and what it calls. */
    private array $timers = [];
    private float $nextTick = 0.0;

    /**
     * False for a descriptor at or over FD_SETSIZE, which would make stream_select() fail for every stream.
     * PHP does not tell a stream's descriptor, so the only way to know is to try.
     *
     * @param resource $stream
     */
    public static function canWatch($stream): bool
    {
        $streams = [$stream];
        $none = null;

        return @stream_select($streams, $none, $none, 0) !== false;
    }

    /**
     * @param resource $stream
     * @param Closure(): void $callback
     */
    public function onReadable($stream, Closure $callback): void
    {
        $this->reading[(int) $stream] = $stream;
        $this->readers[(int) $stream] = $callback;
    }

    /** @param resource $stream */
    public function stopReading($stream): void
    {
        unset($this->reading[(int) $stream], $this->readers[(int) $stream]);
    }

    /**
     * @param resource $stream
     * @param Closure(): void $callback
     */
    public function onWritable($stream, Closure $callback): void
    {
        $this->writing[(int) $stream] = $stream;
        $this->writers[(int) $stream] = $callback;
    }

    /** @param resource $stream */
    public function stopWriting($stream): void
    {
        unset($this->writing[(int) $stream], $this->writers[(int) $stream]);
    }

    /**
     * Calls back once, in place of any timer that the stream had.
     *
     * @param resource $stream
     * @param Closure(): void $callback
     */
    public function setTimer($stream, float $seconds, Closure $callback): void
    {
        $this->timers[(int) $stream] = [self::now() + $seconds, $callback];
    }

    /** @param resource $stream */
    public function clearTimer($stream): void
    {
        unset($this->timers[(int) $stream]);
    }

    /** Returns when there is nothing left to wait for. */
    public function run(): void
    {
        while ($this->reading || $this->writing || $this->timers) {
            if ($this->reading || $this->writing) {
                $this->runStreams();
            } else {
                usleep(self::TICK_MICROSECONDS);
            }
            if ($this->timers) {
                $this->runTimers();
            }
        }
    }

    private function runStreams(): void
    {
        $readable = $this->reading;
        $writable = $this->writing;
        $none = null;
        $ready = $this->timers
            ? @stream_select($readable, $writable, $none, 0, self::TICK_MICROSECONDS)
            : @stream_select($readable, $writable, $none, null);
        if (!$ready) {
            return; // The tick is over, or a signal came.
        }

        // An earlier callback may have removed a later one.
        foreach ($writable as $id => $stream) {
            if (isset($this->writers[$id])) {
                $this->writers[$id]();
            }
        }
        foreach ($readable as $id => $stream) {
            if (isset($this->readers[$id])) {
                $this->readers[$id]();
            }
        }
    }

    private function runTimers(): void
    {
        $now = self::now();
        if ($now < $this->nextTick) {
            return;
        }
        $this->nextTick = $now + self::TICK_MICROSECONDS / 1e6;

        foreach (array_keys($this->timers) as $id) {
            $this->runIfDue($id, $now);
        }
    }

    private function runIfDue(int $id, float $now): void
    {
        // An earlier callback may have cleared or replaced this timer.
        if (isset($this->timers[$id]) && $this->timers[$id][0] <= $now) {
            $callback = $this->timers[$id][1];
            unset($this->timers[$id]);
            $callback();
        }
    }

    private static function now(): float
    {
        return hrtime(true) / 1e9;
    }
}
