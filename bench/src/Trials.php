<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use Closure;
use WsFrame\Bench\Library\Codec;
use WsFrame\Bench\Library\Connects;
use WsFrame\Bench\Library\Streams;

/**
 * The operations that several sections time, each as a contestant for a Race.
 *
 * @phpstan-type Contestant Closure(non-empty-list<string>): Trial
 */
final class Trials
{
    /** @return Contestant */
    public static function parse(Codec $library, Content $content): Closure
    {
        return Race::contestant(function (array $payloads) use ($library, $content): Trial {
            $frames = Traffic::frames($payloads, $content->opcode());
            return Trial::endingIn($payloads, fn (): string => $library->parse($frames));
        });
    }

    /** @return Contestant */
    public static function encode(Codec $library, Content $content, bool $masked = false): Closure
    {
        return Race::contestant(fn (array $payloads): Trial => Trial::endingIn(
            $payloads,
            fn (): string => $library->encode($payloads, $content->opcode(), $masked),
            Traffic::payloadOf(...),
        ));
    }

    /** @return Contestant */
    public static function receive(Streams $library, Content $content, ?string $deflate = null): Closure
    {
        return Race::contestant(function (array $payloads) use ($library, $content, $deflate): Trial {
            $reads = Traffic::reads(Traffic::frames($payloads, $content->opcode(), $deflate));
            return Trial::endingIn($payloads, fn (): string => $library->receive($reads, $deflate));
        });
    }

    /**
     * @template Connection of object
     * @param Connects<Connection> $library
     * @return Contestant
     */
    public static function send(Connects $library, Content $content, ?string $deflate = null): Closure
    {
        $connection = $library->connect('Hello', $deflate);
        return Race::contestant(fn (array $payloads): Trial => Trial::endingIn(
            $payloads,
            fn (): string => $library->send($connection, $payloads, $content->opcode()),
            Traffic::payloadOf(...),
        ));
    }
}
