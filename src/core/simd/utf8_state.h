// UTF-8 a byte at a time: the syntax of RFC 3629 section 4.
#pragma once

#include "../frame/masking_key.h"

namespace wsframe::simd {

class Utf8State {
public:
    /// False at the first byte that no valid text could have here.
    constexpr bool step(uint8_t byte)
    {
        if (owed_ > 0) {
            const bool in_range = byte >= lowest_ && byte <= highest_;
            expect(owed_ - 1);
            return in_range;
        }
        if (byte < 0x80) {
            return true;
        }
        if (byte < 0xe0) {
            expect(1);
        } else if (byte < 0xf0) {
            expect(2, byte == 0xe0 ? 0xa0 : 0x80, byte == 0xed ? 0x9f : 0xbf);
        } else {
            expect(3, byte == 0xf0 ? 0x90 : 0x80, byte == 0xf4 ? 0x8f : 0xbf);
        }
        return byte >= 0xc2 && byte <= 0xf4;
    }

    /// Whether the bytes so far end with a whole character.
    constexpr bool complete() const { return owed_ == 0; }

private:
    constexpr void expect(int owed, uint8_t lowest = 0x80, uint8_t highest = 0xbf)
    {
        owed_ = static_cast<uint8_t>(owed);
        lowest_ = lowest;
        highest_ = highest;
    }

    uint8_t owed_ = 0;
    uint8_t lowest_ = 0;
    uint8_t highest_ = 0;
};

/// How many bytes at the end of a masked text belong to a character whose lead byte asks for more.
inline size_t unfinished_size(std::string_view masked, MaskingKey key)
{
    constexpr uint8_t lowest_lead[] = {0xc0, 0xe0, 0xf0};
    for (size_t count = 1; count <= sizeof lowest_lead && count <= masked.size(); count++) {
        const size_t at = masked.size() - count;
        if (octet(key.apply(masked[at], at)) >= lowest_lead[count - 1]) {
            return count;
        }
    }
    return 0;
}

} // namespace wsframe::simd
