<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use UnexpectedValueException;
use WsFrame\Bench\{Content, Race, Table, Traffic, Trials};
use WsFrame\Bench\Library\Extension;

/**
 * wsframe, called from PHP, beside a parser that runs as a program of its own.
 *
 * The program takes a file of a client's frames, reads it in 64 KiB pieces, and prints three numbers: the messages
 * and the payload bytes that it found, and its best time in nanoseconds a message.
 */
final class NativeParser
{
    public static function run(string $program): void
    {
        $table = new Table('A native parser, 16 KiB messages in 64 KiB reads', 'ns a message');
        foreach (Content::cases() as $content) {
            $payloads = $content->payloads(16 << 10);
            $times = Race::run($payloads, ['wsframe' => Trials::receive(new Extension(), $content)]);
            $times[basename($program)] = self::time($program, $content, $payloads);
            $table->compare($content->value, $times);
        }
    }

    /** @param non-empty-list<string> $payloads */
    private static function time(string $program, Content $content, array $payloads): float
    {
        $file = (string) tempnam(sys_get_temp_dir(), 'frames');
        file_put_contents($file, Traffic::frames($payloads, $content->opcode()));
        $found = explode(' ', (string) exec(escapeshellarg($program) . ' ' . escapeshellarg($file)));
        unlink($file);
        if (count($found) !== 3 || "$found[0] $found[1]" !== count($payloads) . ' ' . strlen(implode($payloads))) {
            throw new UnexpectedValueException("$program gave a wrong result");
        }
        return (float) $found[2];
    }
}
