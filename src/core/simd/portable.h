// The kernel in plain C++: the fallback, and the path for the shortest buffers.
#pragma once

#include "kernel.h"
#include "utf8_state.h"

namespace wsframe::simd::portable {

inline constexpr uint8_t first_printable = 0x20;
inline constexpr uint8_t del = 0x7f;

/// Four words, which compilers keep in whatever vectors every CPU of the architecture has.
struct Block {
    uint64_t a, b, c, d;

    static Block masked(const char *in, MaskingKey key)
    {
        const uint64_t mask = key.doubled();
        return {load<uint64_t>(in) ^ mask, load<uint64_t>(in + 8) ^ mask, load<uint64_t>(in + 16) ^ mask,
                load<uint64_t>(in + 24) ^ mask};
    }

    bool is_ascii() const { return is_ascii_word(a | b | c | d); }
};

inline void mask(char *out, const char *in, size_t size, MaskingKey key)
{
    size_t at = 0;
    for (; size - at > sizeof(Block); at += sizeof(Block)) {
        store(out + at, Block::masked(in + at, key));
    }
    if (const std::string_view rest(in + at, size - at); is_short_payload(rest)) {
        mask_short_payload(out + at, rest, key);
        return;
    }
    for (; at < size; at++) {
        out[at] = key.apply(in[at], at);
    }
}

inline bool is_masked_utf8(const char *in, size_t size, MaskingKey key)
{
    Utf8State state;
    for (size_t at = 0; at < size;) {
        while (state.complete() && size - at >= sizeof(Block) && Block::masked(in + at, key).is_ascii()) {
            at += sizeof(Block);
        }
        for (const size_t end = std::min(at + sizeof(Block), size); at < end; at++) {
            if (!state.step(octet(key.apply(in[at], at)))) {
                return false;
            }
        }
    }
    return state.complete();
}

inline bool is_utf8(const char *in, size_t size) { return is_masked_utf8(in, size, {}); }

inline bool mask_text(char *out, const char *in, size_t size, MaskingKey key)
{
    mask(out, in, size, key);
    return is_utf8(in, size);
}

inline bool unmask_text(char *out, const char *in, size_t size, MaskingKey key)
{
    mask(out, in, size, key);
    return is_masked_utf8(in, size, key);
}

inline size_t find_control(const char *in, size_t size)
{
    const auto is_control = [](char byte) { return octet(byte) < first_printable || octet(byte) == del; };
    return static_cast<size_t>(std::find_if(in, in + size, is_control) - in);
}

inline constexpr Kernel kernel{"portable", mask, mask_text, unmask_text, is_utf8, find_control};

} // namespace wsframe::simd::portable
