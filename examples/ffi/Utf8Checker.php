<?php

declare(strict_types=1);

namespace WsFrame\Ffi;

use FFI\CData;

/** Checks a text that arrives in pieces, such as the fragments of one message. Codec::utf8Checker() makes one. */
final class Utf8Checker
{
    private readonly CData $state;

    /** @param Abi $abi */
    public function __construct(private readonly object $abi)
    {
        // An array passes as a pointer, with no FFI::addr() for each call.
        $this->state = $abi->new('wsframe_utf8[1]');
    }

    /** False from the first piece that no valid text could have. After the last piece, another text may begin. */
    public function check(string $piece, bool $last = false): bool
    {
        return $this->abi->wsframe_utf8_check($this->state, $piece, \strlen($piece), $last) === 0;
    }

    /** A copy would share the state. */
    private function __clone()
    {
    }
}
