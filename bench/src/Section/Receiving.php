<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use Closure;
use Floor;
use WsFrame\Bench\{CallTable, FloorWork, Race, Traffic, Trial};
use WsFrame\Bench\Library\{Extension, PurePhp};
use WsFrame\{Connection, Options, Role};

/** The shapes in which messages reach a Connection. */
final class Receiving
{
    private const SIZES = [128, 16 << 10];
    private const SEGMENT = 1460;

    public static function run(): void
    {
        $table = new CallTable('`receive` + `nextFrame`');
        $masked = fn (string $payload): string => Traffic::frame(0x81, $payload);
        $unmasked = fn (string $payload): string => PurePhp::frame(0x81, $payload, '');
        $floor = FloorWork::NewMessage->trial(...);
        $table->race('server', [16, 128, 1 << 10, 16 << 10], $floor, self::stream($masked));
        $table->race('client', self::SIZES, $floor, self::stream($unmasked, Role::Client));
        $segments = self::stream($masked, size: self::SEGMENT);
        $table->race('1,460-byte reads', self::SIZES, self::segmentFloor(...), $segments);
        $table->race('4 fragments', self::SIZES, self::fragmentFloor(...), self::stream(self::fragments(...)));
        $table->race('`reassemble: false`', self::SIZES, $floor, self::unassembled(...));
        $table->race('Ping, answered', [64], FloorWork::Reply->trial(...), self::pings(...));
    }

    /**
     * @param Closure(string): string $frame
     * @param positive-int $size
     * @return Closure(non-empty-list<string>): Trial
     */
    private static function stream(Closure $frame, Role $role = Role::Server, int $size = Traffic::READ_SIZE): Closure
    {
        return Race::contestant(function (array $payloads) use ($frame, $role, $size): Trial {
            $reads = Traffic::reads(array_map($frame, $payloads), $size);
            return Trial::endingIn($payloads, fn (): string => Extension::drain(Connection::upgraded($role), $reads));
        });
    }

    private static function fragments(string $payload): string
    {
        [$a, $b, $c, $d] = self::quarters($payload);
        return Traffic::frame(0x01, $a) . Traffic::frame(0, $b) . Traffic::frame(0, $c) . Traffic::frame(0x80, $d);
    }

    /** @return list<string> */
    private static function quarters(string $payload): array
    {
        return str_split($payload, max(1, intdiv(strlen($payload) + 3, 4)));
    }

    /**
     * Each payload is one fragment of a long message.
     *
     * @param non-empty-list<string> $payloads
     */
    private static function unassembled(array $payloads): Trial
    {
        $fragments = array_map(fn (string $payload): string => Traffic::frame(0, $payload), $payloads);
        $reads = Traffic::reads([Traffic::frame(0x01, ''), ...$fragments]);
        $options = new Options(reassemble: false);
        return Trial::endingIn(
            $payloads,
            fn (): string => Extension::drain(Connection::upgraded(Role::Server, $options), $reads),
        );
    }

    /** @param non-empty-list<string> $payloads */
    private static function pings(array $payloads): Trial
    {
        $pings = Traffic::frames($payloads, 9);
        return Trial::endingIn($payloads, function () use ($pings): string {
            $connection = Connection::upgraded(Role::Server);
            foreach ($pings as $ping) {
                $connection->receive($ping);
                $connection->nextFrame();
                $pong = $connection->takeOutput();
            }
            return $pong;
        }, Traffic::payloadOf(...));
    }

    /**
     * Two calls a read, on top of the messages.
     *
     * @param non-empty-list<string> $payloads
     */
    private static function segmentFloor(array $payloads): Trial
    {
        $messages = FloorWork::NewMessage->trial($payloads);
        $reads = Traffic::reads($payloads, self::SEGMENT);
        return Trial::endingIn($payloads, function () use ($messages, $reads): string {
            $floor = new Floor();
            foreach ($reads as $bytes) {
                $floor->set($bytes);
                $floor->get();
            }
            return ($messages->run)();
        });
    }

    /**
     * The size of a fragmented message is not known ahead, so its string grows.
     *
     * @param non-empty-list<string> $payloads
     */
    private static function fragmentFloor(array $payloads): Trial
    {
        $messages = array_map(self::quarters(...), $payloads);
        return Trial::endingIn($payloads, function () use ($messages): string {
            foreach ($messages as $pieces) {
                $message = '';
                foreach ($pieces as $piece) {
                    $message .= $piece;
                }
                $last = (new Floor($message))->get();
            }
            return $last;
        });
    }
}
