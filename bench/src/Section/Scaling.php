<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use Closure;
use WsFrame\Bench\{Content, Race, Table, Traffic, Trial};
use WsFrame\Bench\Library\Extension;
use WsFrame\{Connection, Options, Role};

/** Inputs that make other libraries quadratic: ten times the input should take ten times as long. */
final class Scaling
{
    public static function run(): void
    {
        $table = new Table('Ten times the input', 'µs');
        $cases = [
            // Past 2 MiB each string is mapped anew, so a pair must lie on one side of that.
            '1 MiB in 1,460-byte reads' => fn (int $tenths): Trial => self::message(intdiv($tenths << 20, 10), 1460),
            '100 MiB in 1,460-byte reads' => fn (int $tenths): Trial => self::message($tenths * 10 << 20, 1460),
            '1 MiB in 1-byte reads' => fn (int $tenths): Trial => self::message(intdiv($tenths << 20, 10), 1),
            '170,000 frames in one read' => fn (int $tenths): Trial => self::burst('', 0x81, $tenths * 17_000, 0x81),
            '100,000 Pings in one read' => fn (int $tenths): Trial => self::burst('', 0x89, $tenths * 10_000, 0x81),
            'A million empty fragments' => fn (int $tenths): Trial
                => self::burst(Traffic::frame(0x01, ''), 0, $tenths * 100_000, 0x80),
            'A 60 KB request in 1-byte reads' => fn (int $tenths): Trial => self::request($tenths * 6000),
        ];
        foreach ($cases as $label => $case) {
            $times = Race::run([''], ['a tenth' => self::made($case(1)), 'all of it' => self::made($case(10))]);
            $table->compare($label, array_map(fn (float $ns): float => $ns / 1e3, $times));
        }
    }

    /** @return Closure(): Trial */
    private static function made(Trial $trial): Closure
    {
        return fn (): Trial => $trial;
    }

    /** @param positive-int $readSize */
    private static function message(int $size, int $readSize): Trial
    {
        $payload = Content::Json->payloads($size, 0)[0];
        return self::reading(Traffic::reads([Traffic::frame(0x81, $payload)], $readSize), $payload);
    }

    private static function burst(string $start, int $firstByte, int $count, int $lastFirstByte): Trial
    {
        $bytes = $start . str_repeat(Traffic::frame($firstByte, ''), $count) . Traffic::frame($lastFirstByte, 'end');
        return self::reading([$bytes], 'end');
    }

    /** @param list<string> $reads */
    private static function reading(array $reads, string $last): Trial
    {
        $options = new Options(maxMessageSize: 100 << 20);
        $run = fn (): string => Extension::drain(Connection::upgraded(Role::Server, $options), $reads);
        return Trial::endingIn([$last], $run);
    }

    private static function request(int $size): Trial
    {
        $request = substr(Handshake::request(0), 0, -2) . str_repeat("X-Pad: 1\r\n", intdiv($size - 500, 10)) . "\r\n";
        $reads = str_split($request);
        return new Trial(1, function () use ($reads): string {
            $connection = Connection::server();
            foreach ($reads as $byte) {
                $connection->receive($byte);
                if ($connection->nextRequest()) {
                    $connection->accept();
                }
            }
            return $connection->takeOutput();
        }, fn (string $answer): bool => Handshake::accepts($answer, $request));
    }
}
