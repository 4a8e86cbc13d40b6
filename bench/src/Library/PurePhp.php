<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use UnexpectedValueException;

/** The least that PHP code can do for a frame: the length, the mask and the UTF-8 check, but no other rule. */
final class PurePhp implements Codec
{
    public function parse(array $frames): string
    {
        $payload = '';
        foreach ($frames as $frame) {
            $payload = self::checked(ord($frame[0]) & 0x0f, self::payloadOf($frame));
        }
        return $payload;
    }

    public function encode(array $payloads, int $opcode, bool $masked): string
    {
        $frame = '';
        foreach ($payloads as $payload) {
            $frame = self::frame(0x80 | $opcode, self::checked($opcode, $payload), $masked ? random_bytes(4) : '');
        }
        return $frame;
    }

    public static function frame(int $firstByte, string $payload, string $key): string
    {
        $length = strlen($payload);
        $mask = $key === '' ? 0 : 0x80;
        $header = match (true) {
            $length < 126 => pack('CC', $firstByte, $mask | $length),
            $length < 65536 => pack('CCn', $firstByte, $mask | 126, $length),
            default => pack('CCJ', $firstByte, $mask | 127, $length),
        };
        return $header . $key . ($key === '' ? $payload : self::mask($payload, $key));
    }

    public static function payloadOf(string $frame): string
    {
        $second = ord($frame[1]);
        [$at, $length] = match ($second & 0x7f) {
            126 => [4, ord($frame[2]) << 8 | ord($frame[3])],
            127 => [10, self::longLength($frame, 0)],
            default => [2, $second & 0x7f],
        };
        return $second < 0x80
            ? substr($frame, $at, $length)
            : self::mask(substr($frame, $at + 4, $length), substr($frame, $at, 4));
    }

    public static function longLength(string $bytes, int $frameStart): int
    {
        return (int) hexdec(bin2hex(substr($bytes, $frameStart + 2, 8)));
    }

    private static function mask(string $bytes, string $key): string
    {
        return $bytes ^ str_repeat($key, (strlen($bytes) >> 2) + 1);
    }

    /** On a copy: preg_match() marks its subject as valid, which would spare every contestant the next check. */
    private static function checked(int $opcode, string $payload): string
    {
        return $opcode !== 1 || preg_match('//u', "$payload ") ? $payload : throw new UnexpectedValueException();
    }
}
