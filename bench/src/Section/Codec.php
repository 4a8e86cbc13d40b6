<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use Closure;
use WsFrame\Bench\{Content, Libraries, Library, Race, Table, Trial, Trials};

/** Frames in and out, beside every peer. */
final class Codec
{
    private const SIZES = [16, 128, 1 << 10, 16 << 10, 1 << 20];

    public static function parse(): void
    {
        self::table('`parseFromString`, masked', Library\Codec::class, Trials::parse(...));
    }

    public static function receive(): void
    {
        self::table('`receive` + `nextFrame`, 64 KiB reads', Library\Streams::class, Trials::receive(...));
    }

    public static function encode(): void
    {
        self::table('`encode`, unmasked', Library\Codec::class, Trials::encode(...));
    }

    public static function mask(): void
    {
        self::table(
            '`encode`, masked',
            Library\Codec::class,
            fn (Library\Codec $library, Content $content): Closure => Trials::encode($library, $content, true),
        );
    }

    public static function send(): void
    {
        self::table('`sendText` or `sendBinary` + `takeOutput`', Library\Connects::class, Trials::send(...));
    }

    /**
     * @template T of object
     * @param class-string<T> $ability
     * @param Closure(T, Content): (Closure(non-empty-list<string>): Trial) $contestant
     */
    private static function table(string $title, string $ability, Closure $contestant): void
    {
        $table = new Table($title, 'ns a message');
        foreach (Content::cases() as $content) {
            $contestants = array_map(
                fn (object $library): Closure => $contestant($library, $content),
                Libraries::that($ability),
            );
            foreach (self::SIZES as $size) {
                $times = Race::run($content->payloads($size), $contestants);
                $table->compare($content->value . ', ' . Table::size($size), $times);
            }
        }
    }
}
