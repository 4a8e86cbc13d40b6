<?php

declare(strict_types=1);

namespace WsFrame\Ffi;

use FFI;
use FFI\CData;
use ValueError;

use function strlen;

/**
 * Frames to and from bytes, through libwsframe.so. It keeps nothing between calls, so one serves all connections.
 *
 * C reads a PHP string where it lies, but must not write into one. So each result goes to a buffer that the Codec
 * reuses, and is copied once from there.
 *
 * @phpstan-type Header object{opcode: int, flags: int, masked: bool, masking_key: CData}
 */
final class Codec
{
    public const HEADER = __DIR__ . '/../../src/capi/wsframe.h';

    private const MAX_HEADER_SIZE = 14;
    private const MAX_KEPT_CAPACITY = 4 << 20;

    /** @var Abi */
    private readonly object $abi;

    // One wsframe_header and two views into it, made once: each would otherwise cost an object a frame.
    private readonly CData $headerAddress;
    /** @var Header */
    private readonly object $header;
    private readonly CData $maskingKey;

    private CData $buffer;
    private int $capacity = 4096;

    /** Loads the library at a path, or by a name that the dynamic linker finds. */
    public static function cdef(string $library = 'libwsframe.so'): self
    {
        return new self(FFI::cdef((string) file_get_contents(self::HEADER), $library));
    }

    /** Loads the library that the header names in FFI_LIB. */
    public static function load(string $header = self::HEADER): self
    {
        return new self(FFI::load($header) ?? throw new \RuntimeException("FFI could not load $header"));
    }

    /** Uses the declarations that ffi.preload read when PHP started. */
    public static function scope(): self
    {
        return new self(FFI::scope('wsframe'));
    }

    /** @param Abi|FFI $ffi */
    private function __construct(object $ffi)
    {
        /** @var Abi $ffi */
        if ($ffi->wsframe_abi_version() !== $ffi->WSFRAME_ABI_VERSION) {
            throw new \RuntimeException('libwsframe.so was built from another version of wsframe.h');
        }
        $this->abi = $ffi;
        // An array passes as a pointer, and its element is a view of the same memory.
        $this->headerAddress = $ffi->new('wsframe_header[1]');
        /** @var Header $header */
        $header = $this->headerAddress[0];
        $this->header = $header;
        $this->maskingKey = $header->masking_key;
        $this->buffer = $ffi->new("char[$this->capacity]");
    }

    /**
     * Parses exactly one frame. RSV bits and the mask are reported, not judged.
     *
     * @throws FrameException
     */
    public function parse(string $bytes): Frame
    {
        $capacity = strlen($bytes);
        $out = $capacity <= $this->capacity ? $this->buffer : $this->grow($capacity);
        $size = $this->abi->wsframe_parse_frame($bytes, $capacity, $this->headerAddress, $out, $capacity);
        if ($size < 0) {
            throw $this->violation($size);
        }
        $header = $this->header;
        $key = $header->masked ? FFI::string($this->maskingKey, 4) : null;
        return new Frame(FFI::string($out, $size), $header->opcode, $header->flags, $key);
    }

    /**
     * The size, header included, of the frame at $offset; null until its header is whole.
     *
     * @throws FrameException if the length is not validly encoded
     * @throws ValueError if $offset is outside $bytes
     */
    public function frameLength(string $bytes, int $offset = 0): ?int
    {
        if ($offset < 0 || $offset > strlen($bytes)) {
            throw new ValueError('The offset must be between 0 and the length of the bytes');
        }
        $start = $offset === 0 ? $bytes : substr($bytes, $offset, self::MAX_HEADER_SIZE);
        $size = $this->abi->wsframe_frame_size($start, strlen($start));
        return $size < 0 ? throw $this->violation($size) : ($size ?: null);
    }

    /**
     * The bytes of one final frame. A masked one gets a fresh key from the CSPRNG.
     *
     * @throws ValueError for a frame that parse() would refuse
     */
    public function encode(string $payload, int $opcode = Frame::OP_TEXT, bool $masked = false): string
    {
        return $this->build($payload, $opcode, Frame::FIN, $masked ? random_bytes(4) : null);
    }

    /**
     * The inverse of parse(), byte for byte.
     *
     * @throws ValueError for a frame that parse() would refuse
     */
    public function serialize(Frame $frame): string
    {
        $key = $frame->maskingKey === null ? null : self::checkedKey($frame->maskingKey);
        return $this->build($frame->payload, $frame->opcode, $frame->flags, $key);
    }

    /**
     * Masks or unmasks bytes that lie $offset bytes into a payload.
     *
     * @throws ValueError unless the key is four bytes
     */
    public function mask(string $bytes, string $maskingKey, int $offset = 0): string
    {
        $size = strlen($bytes);
        $out = $size <= $this->capacity ? $this->buffer : $this->grow($size);
        $this->abi->wsframe_mask($bytes, $size, self::checkedKey($maskingKey), $offset, $out);
        return FFI::string($out, $size);
    }

    public function utf8Checker(): Utf8Checker
    {
        return new Utf8Checker($this->abi);
    }

    /** The instruction set in use, such as 'AVX2', or 'portable'. */
    public function kernel(): string
    {
        return $this->abi->wsframe_kernel();
    }

    private function build(string $payload, int $opcode, int $flags, ?string $key): string
    {
        // FFI would cut a wider number down to a C int, and so to some other opcode.
        if (($opcode | $flags) >> 8 !== 0) {
            throw new ValueError('The opcode and the flags must each fit in a byte');
        }
        $capacity = strlen($payload) + self::MAX_HEADER_SIZE;
        $out = $capacity <= $this->capacity ? $this->buffer : $this->grow($capacity);
        $size = $this->abi->wsframe_build_frame($opcode, $flags, $key, $payload, strlen($payload), $out, $capacity);
        if ($size < 0) {
            throw new ValueError($this->abi->wsframe_error_message($size));
        }
        return FFI::string($out, $size);
    }

    /** A very large buffer serves one call, so that one message does not hold its memory for good. */
    private function grow(int $needed): CData
    {
        if ($needed > self::MAX_KEPT_CAPACITY) {
            return $this->abi->new("char[$needed]");
        }
        $capacity = min(max($needed, 2 * $this->capacity), self::MAX_KEPT_CAPACITY);
        $this->buffer = $this->abi->new("char[$capacity]");
        $this->capacity = $capacity;
        return $this->buffer;
    }

    /** C reads four bytes, whatever the string holds. */
    private static function checkedKey(string $key): string
    {
        return strlen($key) === 4 ? $key : throw new ValueError('A masking key must be four bytes');
    }

    private function violation(int $error): FrameException
    {
        return new FrameException(
            $this->abi->wsframe_error_name($error),
            $this->abi->wsframe_error_message($error),
            $this->abi->wsframe_error_close_code($error),
        );
    }
}
