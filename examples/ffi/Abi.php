<?php

declare(strict_types=1);

namespace WsFrame\Ffi;

use FFI\CData;

// phpcs:disable PSR1.Methods.CamelCapsMethodName

/**
 * The types that FFI gives the functions of wsframe.h. It serves static analysis, and nothing implements it.
 *
 * @property-read int $WSFRAME_ABI_VERSION
 */
interface Abi
{
    /** An enumerator. */
    public function __get(string $name): int;

    public function new(string $type): CData;

    public function wsframe_abi_version(): int;

    public function wsframe_kernel(): string;

    public function wsframe_error_name(int $error): string;

    public function wsframe_error_message(int $error): string;

    public function wsframe_error_close_code(int $error): int;

    public function wsframe_frame_size(string $bytes, int $size): int;

    public function wsframe_parse_frame(string $bytes, int $size, CData $header, CData $payload, int $capacity): int;

    public function wsframe_build_frame(
        int $opcode,
        int $flags,
        ?string $maskingKey,
        string $payload,
        int $size,
        CData $out,
        int $capacity,
    ): int;

    public function wsframe_mask(string $bytes, int $size, string $maskingKey, int $offset, CData $out): void;

    public function wsframe_utf8_check(CData $state, string $bytes, int $size, bool $last): int;
}
