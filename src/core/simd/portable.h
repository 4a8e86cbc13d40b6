// The kernel in plain C++: the fallback, the path for less than one vector, and the oracle of the tests.
#pragma once

#include "kernel.h"
#include "utf8_state.h"

namespace wsframe::simd::portable {

inline void mask(char *out, const char *in, size_t size, MaskingKey key)
{
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        store(out + at, load<uint64_t>(in + at) ^ key.doubled());
    }
    for (; at < size; at++) {
        out[at] = key.apply(in[at], at);
    }
}

inline bool is_masked_utf8(const char *in, size_t size, MaskingKey key)
{
    constexpr uint64_t high_bits = 0x8080808080808080;
    Utf8State state;
    for (size_t at = 0; at < size;) {
        const size_t end = std::min(at + sizeof(uint64_t), size);
        if (end - at == sizeof(uint64_t) && state.complete() &&
            ((load<uint64_t>(in + at) ^ key.doubled()) & high_bits) == 0) {
            at = end;
        }
        for (; at < end; at++) {
            if (!state.step(octet(key.apply(in[at], at)))) {
                return false;
            }
        }
    }
    return state.complete();
}

inline bool mask_text(char *out, const char *in, size_t size, MaskingKey key, MaskingKey text_key)
{
    mask(out, in, size, key);
    return is_masked_utf8(in, size, text_key);
}

inline bool is_utf8(const char *in, size_t size) { return is_masked_utf8(in, size, {}); }

inline constexpr Kernel kernel{"portable", mask, mask_text, is_utf8};

} // namespace wsframe::simd::portable
