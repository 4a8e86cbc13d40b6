<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use Closure;
use WsFrame\Bench\{Content, Libraries, Race, Table, Traffic, Trial};
use WsFrame\Bench\Library\Connects;

/** Many connections at once: a broadcast to all, and the memory that each holds while idle. */
final class Crowd
{
    private const RECIPIENTS = 10_000;
    private const IDLERS = 1000;
    private const SETTINGS = ['plain' => null, 'compressed' => Traffic::DEFLATE];

    public static function broadcast(): void
    {
        $table = new Table('One 1 KiB message to 10,000 connections', 'ns a recipient');
        foreach (self::SETTINGS as $label => $deflate) {
            $table->compare($label, Race::run([Content::Json->payloads(1 << 10, 0)[0]], array_map(
                fn (Connects $library): Closure => self::broadcaster($library, $deflate),
                Libraries::that(Connects::class),
            )));
        }
    }

    public static function idle(): void
    {
        $table = new Table('An idle connection, after one 1 KiB message each way', 'bytes');
        $withHistory = ['compressed, with the client\'s history' => 'permessage-deflate; server_no_context_takeover'];
        foreach (self::SETTINGS + $withHistory as $label => $deflate) {
            $table->compare($label, array_map(
                fn (Connects $library): float => self::idleSize($library, $deflate),
                Libraries::that(Connects::class),
            ));
        }
    }

    /**
     * @template Connection of object
     * @param Connects<Connection> $library
     * @return Closure(non-empty-list<string>): Trial
     */
    private static function broadcaster(Connects $library, ?string $deflate): Closure
    {
        $connections = array_map(fn (): object => $library->connect('Hello', $deflate), range(1, self::RECIPIENTS));
        $firstByte = $deflate === null ? "\x81" : "\xc1";
        return Race::contestant(fn (array $texts): Trial => new Trial(
            count($connections),
            fn (): string => $library->broadcast($connections, $texts[0]),
            fn (string $frame): bool => Traffic::payloadOf($frame) === $texts[0] && $frame[0] === $firstByte,
        ));
    }

    /**
     * @template Connection of object
     * @param Connects<Connection> $library
     */
    private static function idleSize(Connects $library, ?string $deflate): float
    {
        $text = Content::Json->payloads(1 << 10, 0)[0];
        // The first connection also makes what all of them share.
        $connections = array_fill(0, self::IDLERS, $library->connect($text, $deflate));
        gc_collect_cycles();
        $before = memory_get_usage();
        for ($i = 0; $i < self::IDLERS; $i++) {
            $connections[$i] = $library->connect($text, $deflate);
        }
        gc_collect_cycles();
        return (memory_get_usage() - $before) / count($connections);
    }
}
