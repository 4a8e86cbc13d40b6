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
    uint64_t all_in = 0;
    uint64_t all_out = 0;
    const auto mask_word = [&](size_t at, MaskingKey key_there) {
        const auto word = load<uint64_t>(in.data() + at);
        store(out + at, word ^ key_there.doubled());
        all_in |= word;
        all_out |= word ^ key_there.doubled();
    };
    const size_t last = in.size() - sizeof(uint64_t);
    const size_t inward = last > sizeof(uint64_t) ? sizeof(uint64_t) : 0;
    mask_word(0, key);
    mask_word(inward, key);
    mask_word(last - inward, key.at(last));
    mask_word(last, key.at(last));
    return {is_ascii_word(all_in), is_ascii_word(all_out)};
}

} // namespace wsframe::simd
