<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use WsFrame\Bench\{Content, Library, Race, Table, Trial, Trials};

/** Large messages, beside the time that PHP takes to copy the string. */
final class Large
{
    public static function run(): void
    {
        $table = new Table('Large messages', 'µs a message');
        $extension = new Library\Extension();
        foreach ([1 << 20, 16 << 20] as $size) {
            foreach (Content::cases() as $content) {
                $times = Race::run($content->payloads($size), [
                    'PHP copy' => self::copy(...),
                    '`parseFromString`' => Trials::parse($extension, $content),
                    '64 KiB reads' => Trials::receive($extension, $content),
                    '`encode`' => Trials::encode($extension, $content),
                    '`encode`, masked' => Trials::encode($extension, $content, true),
                ]);
                $label = $content->value . ', ' . Table::size($size);
                $table->compare($label, array_map(fn (float $ns): float => $ns / 1e3, $times));
            }
        }
    }

    /** @param non-empty-list<string> $payloads */
    private static function copy(array $payloads): Trial
    {
        $padded = " $payloads[0]";
        return Trial::endingIn($payloads, fn (): string => substr($padded, 1));
    }
}
