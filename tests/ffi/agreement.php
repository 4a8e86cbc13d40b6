<?php

// The wrapper against the extension, on seeded random frames. The argument is the path of libwsframe.so.

declare(strict_types=1);

use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;
use WsFrame\Ffi\Codec;
use WsFrame\Ffi\Frame;
use WsFrame\Ffi\FrameException;
use WsFrame\ProtocolException;

require __DIR__ . '/check.php';
require __DIR__ . '/../../examples/ffi/preload.php';

const ROUNDS = 20_000;

function pick(Randomizer $random, mixed ...$choices): mixed
{
    return $choices[$random->getInt(0, count($choices) - 1)];
}

function rarely(Randomizer $random): bool
{
    return $random->getInt(0, 11) === 0;
}

function random_payload(Randomizer $random, int $opcode): string
{
    $size = rarely($random) ? pick($random, 0, 1, 125, 126, 4096, 65535, 65536) : $random->getInt(0, 150);
    $code = pack('n', pick($random, 999, 1000, 1005, 1014, 1015, 3000, 4999, 5000));
    $word = pick($random, 'a', 'é', '語', '😀') . pick($random, 'text ', 'ß', '日本');
    $text = str_pad(str_repeat($word, intdiv($size, strlen($word))), $size);
    $payload = substr(($opcode === Frame::OP_CLOSE ? $code : '') . $text, 0, $size);
    return rarely($random) ? substr_replace($payload, $random->getBytes(1), $random->getInt(0, $size), 1) : $payload;
}

function random_opcode(Randomizer $random): int
{
    return rarely($random) ? $random->getInt(0, 15) : pick($random, 0, 1, 1, 2, 8, 9, 10);
}

function masked(string $bytes, string $key): string
{
    return $bytes ^ str_repeat($key, intdiv(strlen($bytes), 4) + 1);
}

/** Framed here, as RFC 6455 section 5.2 says, and now and then as it forbids. */
function random_frame(Randomizer $random): string
{
    $opcode = random_opcode($random);
    $payload = random_payload($random, $opcode);
    $flags = rarely($random) ? $random->getInt(0, 15) << 4 : 0x80;
    $key = pick($random, '', $random->getBytes(4));
    $mask = $key === '' ? 0 : 0x80;
    $size = rarely($random) ? pick($random, 1 << 32, PHP_INT_MAX, PHP_INT_MIN) : strlen($payload);
    $length = match (true) {
        $size < 0, $size > 65535, rarely($random) && rarely($random) => pack('CJ', $mask | 127, $size),
        $size > 125, rarely($random) => pack('Cn', $mask | 126, $size),
        default => chr($mask | $size),
    };
    $wire = chr($flags | $opcode) . $length . $key . ($key === '' ? $payload : masked($payload, $key));
    return rarely($random) ? pick($random, substr($wire, 0, $random->getInt(0, 15)), "$wire\0") : $wire;
}

/** A call's result or refusal, in a form that is the same for both. */
function outcome(Closure $call): array
{
    try {
        return ['Accepted', $call()];
    } catch (ProtocolException $error) {
        return [$error->violation->name, $error->getCode(), $error->getMessage()];
    } catch (FrameException $error) {
        return [$error->violation, $error->getCode(), $error->getMessage()];
    } catch (ValueError) {
        return ['ValueError'];
    }
}

/** $round gives the two calls. All of $verdicts must come up, or the inputs would prove too little. */
function agree(int $seed, array $verdicts, Closure $round): void
{
    $random = new Randomizer(new Xoshiro256StarStar($seed));
    $seen = [];
    for ($i = 0; $i < ROUNDS; $i++) {
        [$expected, $actual] = array_map(outcome(...), $round($random));
        same($expected, $actual, "Seed $seed, round $i");
        $seen[$expected[0]] = true;
    }
    ksort($seen);
    sort($verdicts);
    same($verdicts, array_keys($seen));
}

$codec = Codec::cdef($argv[1]);

test('The wrapper and the extension parse, refuse and serialize the same frames', fn () => agree(
    1,
    [
        'Accepted', 'ReservedOpcode', 'NonMinimalLength', 'InvalidLength', 'FragmentedControlFrame',
        'ControlFrameTooBig', 'InvalidClosePayload', 'InvalidCloseCode', 'InvalidUtf8', 'IncompleteFrame',
        'TrailingBytes',
    ],
    function (Randomizer $random) use ($codec) {
        $wire = random_frame($random);
        return [
            function () use ($wire) {
                $frame = WebSocketFrame::parseFromString($wire);
                $flags = $frame->fin << 7 | $frame->rsv1 << 6 | $frame->rsv2 << 5 | $frame->rsv3 << 4;
                return [$frame->opcode, $flags, $frame->maskingKey, $frame->payload, $wire];
            },
            function () use ($wire, $codec) {
                $frame = $codec->parse($wire);
                return [$frame->opcode, $frame->flags, $frame->maskingKey, $frame->payload, $codec->serialize($frame)];
            },
        ];
    },
));

test('They find the same frame length at any offset', fn () => agree(
    2,
    ['Accepted', 'NonMinimalLength', 'InvalidLength', 'MessageTooBig', 'ValueError'],
    function (Randomizer $random) use ($codec) {
        $start = $random->getInt(0, 3);
        $bytes = str_repeat('.', $start) . random_frame($random);
        $offset = rarely($random) ? $random->getInt(-1, 20) : $start;
        return [fn () => WebSocketFrame::frameLength($bytes, $offset), fn () => $codec->frameLength($bytes, $offset)];
    },
));

test('They encode and refuse the same payloads', fn () => agree(
    3,
    ['Accepted', 'ValueError'],
    function (Randomizer $random) use ($codec) {
        $opcode = rarely($random) ? pick($random, -1, 17, 257, (1 << 32) + 1) : random_opcode($random);
        $payload = random_payload($random, $opcode);
        return [fn () => WebSocketFrame::encode($payload, $opcode), fn () => $codec->encode($payload, $opcode)];
    },
));

test('Masking from any offset is what XOR gives', fn () => agree(
    4,
    ['Accepted'],
    function (Randomizer $random) use ($codec) {
        [$payload, $key] = [random_payload($random, Frame::OP_BINARY), $random->getBytes(4)];
        $at = $random->getInt(0, strlen($payload));
        return [fn () => substr(masked($payload, $key), $at), fn () => $codec->mask(substr($payload, $at), $key, $at)];
    },
));

test('A text in pieces gets the verdict that PCRE gives the whole', function () use ($codec) {
    $checker = $codec->utf8Checker();
    agree(5, ['Accepted', 'ValueError'], function (Randomizer $random) use ($checker) {
        $text = random_payload($random, Frame::OP_TEXT);
        $pieces = str_split($text, $random->getInt(1, 100));
        return [
            fn () => preg_match('//u', $text) === 1 || throw new ValueError(),
            function () use ($checker, $pieces) {
                array_map($checker->check(...), $pieces);
                return $checker->check('', last: true) || throw new ValueError();
            },
        ];
    });
});

test('The extension reads what the wrapper masks, and each frame has a fresh key', function () use ($codec) {
    $frames = array_map(
        fn () => WebSocketFrame::parseFromString($codec->encode('Hello', masked: true)),
        range(1, 3),
    );
    same(['Hello', 'Hello', 'Hello'], array_column($frames, 'payload'));
    same(3, count(array_unique(array_column($frames, 'maskingKey'))));
});

test('A key of another size and unknown flags are refused', function () use ($codec) {
    same(['ValueError'], outcome(fn () => $codec->mask('Hello', 'key')));
    same(['ValueError'], outcome(fn () => $codec->serialize(new Frame(maskingKey: ''))));
    same(['ValueError'], outcome(fn () => $codec->serialize(new Frame(flags: Frame::FIN | 1))));
});

test('A very large frame leaves no buffer behind', function () use ($codec) {
    $payload = str_repeat('x', 8 << 20);
    $before = memory_get_usage();
    same(true, $codec->parse($codec->encode($payload, masked: true))->payload === $payload);
    same(true, memory_get_usage() - $before < 1 << 20);
});

test('FFI::load finds the library, which chooses the kernel that the extension does', function () {
    ob_start();
    (new ReflectionExtension('wsframe'))->info();
    same(1, preg_match('/^Vector target => ' . Codec::load()->kernel() . '$/mi', ob_get_clean()));
    same('Hello', Codec::load()->parse(hex2bin('818537fa213d7f9f4d5158'))->payload);
});
