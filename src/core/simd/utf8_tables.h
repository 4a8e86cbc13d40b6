// Tables that classify two adjacent bytes of UTF-8 by three of their nibbles.
// The method is from Keiser and Lemire, "Validating UTF-8 In Less Than One Instruction Per Byte" (2021).
#pragma once

#include <array>
#include <cstdint>

namespace wsframe::simd {

/// A set of nibble values, one bit each.
constexpr uint16_t nibbles(unsigned first, unsigned last)
{
    return static_cast<uint16_t>((2U << last) - (1U << first));
}

/// A pair of bytes matches when each of the three nibbles is in its set.
struct PairPattern {
    uint16_t first_high;
    uint16_t first_low;
    uint16_t second_high;
};

inline constexpr uint16_t any_nibble = nibbles(0x0, 0xf);
inline constexpr uint16_t ascii = nibbles(0x0, 0x7);
inline constexpr uint16_t tail = nibbles(0x8, 0xb);
inline constexpr uint16_t lead = nibbles(0xc, 0xf);

/// Pattern i sets bit i. Each is an error, but for the last, which is right in the third or fourth byte of a character.
inline constexpr PairPattern pair_patterns[8] = {
    {lead, any_nibble, ascii | lead},                                              // a character cut short
    {ascii, any_nibble, tail},                                                     // a stray tail byte
    {nibbles(0xc, 0xc), nibbles(0x0, 0x1), tail},                                  // overlong, two bytes
    {nibbles(0xe, 0xe), nibbles(0x0, 0x0), nibbles(0x8, 0x9)},                     // overlong, three bytes
    {nibbles(0xe, 0xe), nibbles(0xd, 0xd), nibbles(0xa, 0xb)},                     // a surrogate
    {nibbles(0xf, 0xf), nibbles(0x4, 0xf), nibbles(0x9, 0xb)},                     // past U+10FFFF
    {nibbles(0xf, 0xf), nibbles(0x0, 0x0) | nibbles(0x5, 0xf), nibbles(0x8, 0x8)}, // the same, or overlong, four bytes
    {tail, any_nibble, tail},                                                      // two tail bytes
};

using NibbleTable = std::array<uint8_t, 16>;

constexpr NibbleTable nibble_table(uint16_t PairPattern::*nibble)
{
    NibbleTable table{};
    for (unsigned value = 0; value < table.size(); value++) {
        for (unsigned bit = 0; bit < 8; bit++) {
            table[value] |= (pair_patterns[bit].*nibble >> value & 1U) << bit;
        }
    }
    return table;
}

alignas(16) inline constexpr NibbleTable by_first_high = nibble_table(&PairPattern::first_high);
alignas(16) inline constexpr NibbleTable by_first_low = nibble_table(&PairPattern::first_low);
alignas(16) inline constexpr NibbleTable by_second_high = nibble_table(&PairPattern::second_high);

} // namespace wsframe::simd
