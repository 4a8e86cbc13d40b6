<?php

declare(strict_types=1);

namespace WsFrame\Ffi;

/** One frame. It is checked when a Codec parses or serializes it. */
final class Frame
{
    public const OP_CONTINUATION = 0;
    public const OP_TEXT = 1;
    public const OP_BINARY = 2;
    public const OP_CLOSE = 8;
    public const OP_PING = 9;
    public const OP_PONG = 10;

    public const FIN = 0x80;
    public const RSV1 = 0x40;
    public const RSV2 = 0x20;
    public const RSV3 = 0x10;

    /**
     * @param string $payload Always unmasked.
     * @param int $flags Any of FIN, RSV1, RSV2 and RSV3.
     * @param ?string $maskingKey Four bytes, or null for an unmasked frame.
     */
    public function __construct(
        public readonly string $payload = '',
        public readonly int $opcode = self::OP_TEXT,
        public readonly int $flags = self::FIN,
        public readonly ?string $maskingKey = null,
    ) {
    }
}
