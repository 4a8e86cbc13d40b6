// The masking key of RFC 6455 section 5.3.
#pragma once

#include "../bytes.h"

namespace wsframe {

/// Four bytes in wire order, held as one word. The zero key leaves data as it is.
struct MaskingKey {
    uint32_t word = 0;

    /// The key as it applies `offset` bytes further into the payload.
    constexpr MaskingKey at(size_t offset) const
    {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        offset = 0 - offset;
#endif
        const unsigned bits = 8 * (offset & 3);
        return {word >> bits | word << ((32 - bits) & 31)};
    }

    char apply(char byte, size_t offset) const
    {
        return static_cast<char>(byte ^ reinterpret_cast<const char *>(&word)[offset & 3]);
    }

    constexpr uint64_t doubled() const { return uint64_t{word} << 32 | word; }
};

} // namespace wsframe
