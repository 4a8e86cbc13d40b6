// Seeded data for property tests. It is the same on every platform and with every standard library.
#pragma once

#include "endpoint.h"

namespace wsframe::test {

class Samples {
public:
    explicit Samples(uint64_t seed) : state_(seed) {}

    size_t below(size_t limit);
    bool one_in(size_t count) { return below(count) == 0; }

    /// Up to 2 to the power `bits`, with small sizes as likely as large ones.
    size_t size(int bits) { return below((size_t{1} << below(bits + 1)) + 1); }

    std::string bytes(size_t size);

    /// UTF-8 of exactly this size, in which about one character in `rarity` is not ASCII.
    std::string text(size_t size, size_t rarity = 2);

    /// UTF-8 that repeats itself at all distances.
    std::string repetitive_text(size_t size);

    /// The payload as one message of one or more frames.
    Frames fragments(uint8_t first, std::string_view payload);

    /// Valid messages for a connection with this setup, some fragmented or compressed, with control frames among them.
    Frames traffic(const Setup &setup, int size_bits);

    Setup setup();

    /// Of any size up to 2 to the power `bits`. They draw on this object.
    Reads reads(int bits);

private:
    uint64_t state_;
};

/// The `index`th edge of the ranges in RFC 3629 section 4, counting round.
char edge_byte(size_t index);

inline constexpr size_t edge_byte_count = 24;

} // namespace wsframe::test
