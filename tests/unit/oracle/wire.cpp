#include "wire.h"

#include <iomanip>
#include <ostream>
#include <stdexcept>

namespace wsframe::test {
namespace {

std::string length_of(uint64_t length)
{
    if (length < 126) {
        return big_endian(length, 1);
    }
    return length < 65536 ? '\x7e' + big_endian(length, 2) : '\x7f' + big_endian(length, 8);
}

} // namespace

std::ostream &operator<<(std::ostream &stream, const Frame &frame)
{
    stream << std::hex << std::setfill('0') << std::setw(2) << int{frame.first} << ':';
    for (const char byte : frame.payload.substr(0, 32)) {
        stream << std::setw(2) << int{octet(byte)};
    }
    return stream << std::dec << " (" << frame.payload.size() << " bytes)";
}

std::string hex(std::string_view digits)
{
    std::string bytes;
    for (size_t at = 0; (at = digits.find_first_not_of(' ', at)) != std::string_view::npos; at += 2) {
        bytes += static_cast<char>(std::stoi(std::string(digits.substr(at, 2)), nullptr, 16));
    }
    return bytes;
}

std::string big_endian(uint64_t value, size_t size)
{
    std::string bytes(size, '\0');
    for (; size > 0; value /= 256) {
        bytes[--size] = static_cast<char>(value % 256);
    }
    return bytes;
}

uint64_t number_of(std::string_view big_endian)
{
    uint64_t value = 0;
    for (const char byte : big_endian) {
        value = value * 256 + octet(byte);
    }
    return value;
}

std::string masked(std::string_view bytes, std::string_view key)
{
    std::string result(bytes);
    for (size_t i = 0; i < result.size() && !key.empty(); i++) {
        result[i] = static_cast<char>(result[i] ^ key[i % 4]);
    }
    return result;
}

std::string wire_of(const Frames &frames, Role sender)
{
    const std::string_view key = sender == Role::Client ? "\x37\xfa\x21\x3d" : "";
    std::string bytes;
    for (const Frame &frame : frames) {
        std::string length = length_of(frame.payload.size());
        length[0] = static_cast<char>(length[0] | (key.empty() ? 0 : 0x80));
        bytes.append(1, static_cast<char>(frame.first)).append(length).append(key).append(masked(frame.payload, key));
    }
    return bytes;
}

WireHeader take_header(std::string_view &bytes)
{
    WireHeader header;
    const std::string_view start = take_front(bytes, 2);
    header.first = octet(start[0]);
    header.length_code = octet(start[1]) % 128;
    header.has_key = octet(start[1]) >= 128;
    const size_t length_size = (header.length_code >= 126 ? 2 : 0) + (header.length_code == 127 ? 6 : 0);
    const size_t key_size = header.has_key ? 4 : 0;
    header.whole = bytes.size() >= length_size + key_size;
    header.length = length_size == 0 ? header.length_code : number_of(take_front(bytes, length_size));
    header.minimal = length_of(header.length).size() == 1 + length_size;
    header.key = take_front(bytes, key_size);
    return header;
}

Frames frames_of(std::string_view bytes, Role sender)
{
    Frames frames;
    while (!bytes.empty()) {
        const WireHeader header = bytes.size() < 2 ? WireHeader{} : take_header(bytes);
        if (!header.whole || !header.minimal || header.has_key != (sender == Role::Client) ||
            header.length > bytes.size()) {
            throw std::runtime_error("The bytes are not well-formed frames");
        }
        frames.push_back({header.first, masked(take_front(bytes, header.length), header.key)});
    }
    return frames;
}

} // namespace wsframe::test
