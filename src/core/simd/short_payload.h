// Payloads of a few words, for which a call into the kernel and its choice of a vector would outweigh the work.
#pragma once

#include "../frame/masking_key.h"

namespace wsframe::simd {

constexpr bool is_ascii_word(uint64_t word) { return (word & 0x8080808080808080) == 0; }

constexpr bool is_short_payload(std::string_view bytes)
{
    return bytes.size() >= sizeof(uint64_t) && bytes.size() <= 4 * sizeof(uint64_t);
}

struct ShortPayload {
    bool ascii_in;
    bool ascii_out;
};

/// Four words that overlap as far as the size needs, so that no branch depends on it.
WSFRAME_INLINE ShortPayload mask_short_payload(char *out, std::string_view in, MaskingKey key)
{
    const size_t last = in.size() - sizeof(uint64_t);
    const size_t inward = last > sizeof(uint64_t) ? sizeof(uint64_t) : 0;
    const uint64_t front_key = key.doubled();
    const uint64_t back_key = key.at(last).doubled();
    const auto a = load<uint64_t>(in.data());
    const auto b = load<uint64_t>(in.data() + inward);
    const auto c = load<uint64_t>(in.data() + last - inward);
    const auto d = load<uint64_t>(in.data() + last);
    store(out, a ^ front_key);
    store(out + inward, b ^ front_key);
    store(out + last - inward, c ^ back_key);
    store(out + last, d ^ back_key);
    return {is_ascii_word(a | b | c | d),
            is_ascii_word((a ^ front_key) | (b ^ front_key) | (c ^ back_key) | (d ^ back_key))};
}

} // namespace wsframe::simd
