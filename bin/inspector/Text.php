<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

/** A peer's bytes, made safe to print. */
final class Text
{
    /** At most $size bytes, without cutting a UTF-8 character in two. */
    public static function startOf(string $bytes, int $size): string
    {
        $start = substr($bytes, 0, $size);
        return (ord($bytes[$size] ?? "\0") & 0xc0) === 0x80
            ? (string) preg_replace('/[\xc2-\xf4][\x80-\xbf]{0,2}\z/', '', $start)
            : $start;
    }

    /** Only visible characters stay as they are, so a peer can neither steer the terminal nor reorder the line. */
    public static function quote(string $bytes): string
    {
        $unusual = '/[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf7][\x80-\xbf]{3}|[^ -~]|["\\\\]/';
        $escaped = preg_replace_callback($unusual, fn (array $match): string => self::escape($match[0]), $bytes);
        return "\"$escaped\"";
    }

    private static function escape(string $character): string
    {
        return match ($character) {
            '"' => '\"',
            '\\' => '\\\\',
            "\n" => '\n',
            "\r" => '\r',
            "\t" => '\t',
            default => preg_match('/^[\pL\pM\pN\pP\pS]\z/u', $character) === 1
                ? $character
                : '\x' . implode('\x', str_split(bin2hex($character), 2)),
        };
    }
}
