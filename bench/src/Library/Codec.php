<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

/** One frame at a time. Each method holds the whole loop, and returns its last output. */
interface Codec
{
    /** @param list<string> $frames */
    public function parse(array $frames): string;

    /** @param list<string> $payloads */
    public function encode(array $payloads, int $opcode, bool $masked): string;
}
