// Frames to and from the wire (RFC 6455 section 5.2), a byte at a time and with no code of the core's.
#pragma once

#include "src/core/options.h"

#include <iosfwd>
#include <string>
#include <vector>

namespace wsframe::test {

struct Frame {
    uint8_t first; ///< FIN, the RSV bits and the opcode.
    std::string payload;

    bool operator==(const Frame &other) const { return first == other.first && payload == other.payload; }
};

using Frames = std::vector<Frame>;

std::ostream &operator<<(std::ostream &stream, const Frame &frame);

constexpr Role peer_of(Role role) { return role == Role::Server ? Role::Client : Role::Server; }

/// The bytes that pairs of hex digits stand for. Spaces are ignored.
std::string hex(std::string_view digits);

std::string big_endian(uint64_t value, size_t size);
uint64_t number_of(std::string_view big_endian);

/// An empty key leaves the bytes as they are.
std::string masked(std::string_view bytes, std::string_view key);

/// The frames as `sender` writes them. A client uses the masking key of RFC 6455 section 5.7.
std::string wire_of(const Frames &frames, Role sender);

struct WireHeader {
    uint8_t first = 0;
    uint8_t length_code = 0;
    bool has_key = false;
    bool whole = false; ///< If not, the members below mean nothing.
    bool minimal = false;
    uint64_t length = 0;
    std::string_view key;
};

/// Removes a header, or what there is of it, from at least two bytes.
WireHeader take_header(std::string_view &bytes);

/// Throws unless the bytes are whole frames, with minimal lengths and masked as `sender` must.
Frames frames_of(std::string_view bytes, Role sender);

} // namespace wsframe::test
