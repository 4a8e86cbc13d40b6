<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use WsFrame\Ffi\Codec as Wrapper;

/** The wrapper in examples/ffi. */
final class Ffi implements Codec
{
    private readonly Wrapper $wrapper;

    public function __construct(string $library)
    {
        require_once __DIR__ . '/../../../examples/ffi/preload.php';
        $this->wrapper = Wrapper::cdef($library);
    }

    public function parse(array $frames): string
    {
        $payload = '';
        foreach ($frames as $frame) {
            $payload = $this->wrapper->parse($frame)->payload;
        }
        return $payload;
    }

    public function encode(array $payloads, int $opcode, bool $masked): string
    {
        $frame = '';
        foreach ($payloads as $payload) {
            $frame = $this->wrapper->encode($payload, $opcode, $masked);
        }
        return $frame;
    }
}
