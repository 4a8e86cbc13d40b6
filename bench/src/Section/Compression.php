<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use Closure;
use WsFrame\Bench\{Build, Content, Libraries, Race, Table, Traffic, Trials};
use WsFrame\Bench\Library\Connects;

/** permessage-deflate without context takeover. */
final class Compression
{
    private const SIZES = [256, 1 << 10, 16 << 10];

    public static function run(): void
    {
        $libraries = Libraries::that(Connects::class);
        $table = new Table('permessage-deflate, JSON, ISA-L ' . Build::fact('ISA-L'), 'ns a message, or bytes');
        foreach (self::SIZES as $size) {
            // amphp does not compress 860 bytes or fewer.
            $payloads = Content::Json->payloads($size, 0.15);
            $label = Table::size($size);
            foreach (['send' => Trials::send(...), 'receive' => Trials::receive(...)] as $operation => $trial) {
                $contestant = fn (Connects $library): Closure => $trial($library, Content::Json, Traffic::DEFLATE);
                $table->compare("$label, $operation", Race::run($payloads, array_map($contestant, $libraries)));
            }
            $sizes = array_map(fn (Connects $each): float => self::meanFrameSize($each, $payloads), $libraries);
            $table->compare("$label, bytes sent", $sizes);
        }
    }

    /**
     * @template Connection of object
     * @param Connects<Connection> $library
     * @param non-empty-list<string> $payloads
     */
    private static function meanFrameSize(Connects $library, array $payloads): float
    {
        $connection = $library->connect('Hello', Traffic::DEFLATE);
        $sizes = array_map(fn (string $text): int => strlen($library->send($connection, [$text], 1)), $payloads);
        return array_sum($sizes) / count($sizes);
    }
}
