<?php

// Test data from mt_rand(), so that mt_srand() repeats it.

require_once __DIR__ . '/wire.inc';

function pick(array $choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

function random_payload(int $size): string
{
    return $size === 0 ? '' : (new Random\Randomizer(new Random\Engine\Mt19937(mt_rand())))->getBytes($size);
}

/** Exactly $size bytes of UTF-8, with the first and last character of each encoded length. */
function random_text(int $size): string
{
    $words = ['a', ' ', 'socket', '{"id":', "\0", "\x7f", "\u{80}", "\u{7ff}", "\u{800}", '日本語', "\u{d7ff}",
        "\u{e000}", "\u{ffff}", "\u{10000}", "\u{10ffff}"];
    $text = '';
    while (strlen($text) + strlen($word = pick($words)) <= $size) {
        $text .= $word;
    }
    return str_pad($text, $size, '.');
}

/** Up to $most pieces, some perhaps empty, that make up the bytes. */
function random_pieces(string $bytes, int $most): array
{
    $pieces = [];
    for ($left = mt_rand(1, $most); $left > 1; $left--) {
        $size = mt_rand(0, min(strlen($bytes), intdiv(2 * strlen($bytes), $left) + 1));
        $pieces[] = substr($bytes, 0, $size);
        $bytes = substr($bytes, $size);
    }
    return [...$pieces, $bytes];
}

/** The frames of one message, in up to $most fragments. $first holds its opcode and RSV bits. */
function random_fragments(int $first, string $payload, int $most): array
{
    $pieces = random_pieces($payload, $most);
    $frames = [];
    foreach ($pieces as $index => $piece) {
        $frames[] = wire(($index === 0 ? $first : 0) | ($index === count($pieces) - 1 ? 0x80 : 0), $piece);
    }
    return $frames;
}

/** The bytes with one of them changed. */
function damage(string $bytes): string
{
    $at = mt_rand(0, strlen($bytes) - 1);
    $bytes[$at] = $bytes[$at] ^ chr(pick([1 << mt_rand(0, 7), mt_rand(1, 255)]));
    return $bytes;
}

/** Messages that repeat parts of each other at all distances, with now and then one that cannot be compressed. */
function similar_messages(int $count): array
{
    $phrases = array_map(fn ($size) => bin2hex(random_payload($size)), [4, 20, 60, 150, 400, 1500]);
    $messages = [];
    while (count($messages) < $count) {
        $message = '';
        for ($size = pick([0, 10, 300, 3000, 40000]); strlen($message) < $size;) {
            $message .= pick($phrases) . random_text(mt_rand(0, 40));
        }
        $messages[] = mt_rand(0, 9) === 0 ? random_payload($size) : $message;
    }
    return $messages;
}
