// SHA-1 (RFC 3174) and base64 (RFC 4648) for the tests' Host, so that a foreign target needs no library for them.

#include "host.h"

#include <array>

namespace wsframe::test {
namespace {

using Words = std::array<uint32_t, 5>;

uint32_t rotate(uint32_t word, int bits) { return word << bits | word >> (32 - bits); }

void add_block(Words &digest, const char *block)
{
    uint32_t w[80];
    auto [a, b, c, d, e] = digest;
    for (size_t t = 0; t < 80; t++) {
        w[t] = t < 16 ? static_cast<uint32_t>(load_big_endian<4>(block + 4 * t))
                      : rotate(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
        const uint32_t by_round[] = {((b & c) | (~b & d)) + 0x5a827999, (b ^ c ^ d) + 0x6ed9eba1,
                                     ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc, (b ^ c ^ d) + 0xca62c1d6};
        const uint32_t next = rotate(a, 5) + by_round[t / 20] + e + w[t];
        e = std::exchange(d, std::exchange(c, rotate(std::exchange(b, std::exchange(a, next)), 30)));
    }
    digest = {digest[0] + a, digest[1] + b, digest[2] + c, digest[3] + d, digest[4] + e};
}

} // namespace

void Host::sha1(std::string_view bytes, char *out)
{
    std::string padded = std::string(bytes) + '\x80';
    padded.resize((padded.size() + 8 + 63) / 64 * 64);
    store_big_endian<8>(&padded[padded.size() - 8], 8 * uint64_t{bytes.size()});
    Words digest{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
    for (size_t at = 0; at < padded.size(); at += 64) {
        add_block(digest, &padded[at]);
    }
    for (size_t i = 0; i < digest.size(); i++) {
        store_big_endian<4>(out + 4 * i, digest[i]);
    }
}

void Host::base64(std::string_view bytes, char *out)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    while (!bytes.empty()) {
        char group[3] = {};
        const size_t size = take_front(bytes, 3).copy(group, 3);
        for (size_t i = 0; i < 4; i++) {
            *out++ = i <= size ? digits[load_big_endian<3>(group) >> (18 - 6 * i) & 63] : '=';
        }
    }
}

} // namespace wsframe::test
