<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use WsFrame\Bench\Library\PurePhp;

/** Makes the input and reads the output of every contestant, with the help of none. */
final class Traffic
{
    public const READ_SIZE = 64 << 10;
    public const DEFLATE = 'permessage-deflate; server_no_context_takeover; client_no_context_takeover';

    private const FLUSH_TAIL = "\x00\x00\xff\xff";

    /**
     * @param non-empty-list<string> $payloads
     * @return non-empty-list<string> a client's frames, each with a key of its own
     */
    public static function frames(array $payloads, int $opcode, ?string $deflate = null): array
    {
        return array_map(
            fn (string $payload): string => $deflate
                ? self::frame(0xc0 | $opcode, self::deflate($payload))
                : self::frame(0x80 | $opcode, $payload),
            $payloads,
        );
    }

    public static function frame(int $firstByte, string $payload): string
    {
        return PurePhp::frame($firstByte, $payload, pack('N', mt_rand()));
    }

    /**
     * @param list<string> $frames
     * @param positive-int $size
     * @return list<string>
     */
    public static function reads(array $frames, int $size = self::READ_SIZE): array
    {
        return str_split(implode($frames), $size);
    }

    /** The message in one frame, inflated if it is compressed. */
    public static function payloadOf(string $frame): string
    {
        $payload = PurePhp::payloadOf($frame);
        if ((ord($frame[0]) & 0x40) === 0) {
            return $payload;
        }
        $inflater = inflate_init(ZLIB_ENCODING_RAW);
        assert($inflater !== false);
        return (string) inflate_add($inflater, $payload . self::FLUSH_TAIL);
    }

    /**
     * For peers that parse only whole frames: removes those from the front of $buffer.
     *
     * @return list<string>
     */
    public static function takeFrames(string &$buffer): array
    {
        $frames = [];
        for ($at = 0, $end = strlen($buffer); $at + 6 <= $end; $at += $size) {
            $length = ord($buffer[$at + 1]) & 0x7f;
            $size = match ($length) {
                126 => 8 + (ord($buffer[$at + 2]) << 8 | ord($buffer[$at + 3])),
                127 => $at + 14 <= $end ? 14 + PurePhp::longLength($buffer, $at) : PHP_INT_MAX - $at,
                default => 6 + $length,
            };
            if ($at + $size > $end) {
                break;
            }
            $frames[] = substr($buffer, $at, $size);
        }
        $buffer = substr($buffer, $at);
        return $frames;
    }

    private static function deflate(string $payload): string
    {
        $deflater = deflate_init(ZLIB_ENCODING_RAW);
        assert($deflater !== false);
        return substr((string) deflate_add($deflater, $payload, ZLIB_SYNC_FLUSH), 0, -strlen(self::FLUSH_TAIL));
    }
}
