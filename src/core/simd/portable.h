// The kernel in plain C++: the fallback, the path for the shortest buffers, and the oracle of the tests.
#pragma once

#include "kernel.h"
#include "utf8_state.h"

namespace wsframe::simd::portable {

inline constexpr uint8_t first_printable = 0x20;
inline constexpr uint8_t del = 0x7f;

inline void mask(char *out, const char *in, size_t size, MaskingKey key)
{
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        store(out + at, load<uint64_t>(in + at) ^ key.doubled());
    }
    if (at > 0) {
        const size_t last = size - sizeof(uint64_t);
        store(out + last, load<uint64_t>(in + last) ^ key.at(last).doubled());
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
        const size_t end = std::min(at + sizeof(uint64_t), size);
        if (end - at == sizeof(uint64_t) && state.complete() &&
            is_ascii_word(load<uint64_t>(in + at) ^ key.doubled())) {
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
