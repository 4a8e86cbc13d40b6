<?php

// RFC 6455 section 5.2 in plain PHP, so that no expected value comes from the extension.

const MASKING_KEY = "\x37\xfa\x21\x3d";

function hex(string $digits): string
{
    return hex2bin(str_replace(' ', '', $digits));
}

function apply_mask(string $payload, string $key): string
{
    return $payload ^ str_repeat($key, intdiv(strlen($payload), 4) + 1);
}

/** One frame. $first is its first byte: FIN, the RSV bits and the opcode. */
function wire(int $first, string $payload = '', ?string $key = null): string
{
    $length = strlen($payload);
    $mask = $key === null ? 0 : 0x80;
    $header = match (true) {
        $length < 126 => pack('CC', $first, $mask | $length),
        $length < 65536 => pack('CCn', $first, $mask | 126, $length),
        default => pack('CCNN', $first, $mask | 127, 0, $length),
    };
    return $header . ($key === null ? $payload : $key . apply_mask($payload, $key));
}

/** The size of the header at $at, without a masking key, and as much of the payload's length as $bytes could hold. */
function header_at(string $bytes, int $at): array
{
    $code = ord($bytes[$at + 1]) & 0x7f;
    $extended = [126 => 2, 127 => 8][$code] ?? 0;
    $length = $extended === 0 ? $code : hexdec(bin2hex(substr($bytes, $at + 2, $extended)));
    return [2 + $extended, (int) min($length, strlen($bytes))];
}

/** Each frame as [first byte, unmasked payload, masking key or null]. */
function split_frames(string $bytes): array
{
    $frames = [];
    for ($at = 0; $at < strlen($bytes); $at = $start + $length) {
        [$size, $length] = header_at($bytes, $at);
        $key = ord($bytes[$at + 1]) & 0x80 ? substr($bytes, $at + $size, 4) : null;
        $start = $at + $size + strlen($key ?? '');
        if ($start + $length > strlen($bytes)) {
            throw new LogicException('The last frame is cut short');
        }
        $frames[] = [ord($bytes[$at]), apply_mask(substr($bytes, $start, $length), $key ?? "\0\0\0\0"), $key];
    }
    return $frames;
}

/** A server's frames as a client would send them. Wrong lengths, and a last payload cut short, stay as they are. */
function mask_frames(string $bytes): string
{
    $masked = '';
    for ($at = 0; $at + 1 < strlen($bytes); $at += $size + $length) {
        [$size, $length] = header_at($bytes, $at);
        $header = substr($bytes, $at, $size);
        $header[1] = $header[1] | "\x80";
        $masked .= $header . MASKING_KEY . apply_mask(substr($bytes, $at + $size, $length), MASKING_KEY);
    }
    return $masked . substr($bytes, $at);
}
