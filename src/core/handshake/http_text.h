// Small pieces of text that both sides of the handshake write.
#pragma once

#include "checks.h"

#include <array>
#include <charconv>

namespace wsframe::handshake {

inline constexpr std::string_view upgrade_fields = "Upgrade: websocket\r\nConnection: Upgrade\r\n";
inline constexpr std::string_view version_field = "Sec-WebSocket-Version: 13\r\n";
inline constexpr std::string_view protocol_field_name = "Sec-WebSocket-Protocol: ";
inline constexpr std::string_view extensions_field_name = "Sec-WebSocket-Extensions: ";

constexpr std::string_view when(bool condition, std::string_view text) { return condition ? text : std::string_view(); }

class Decimal {
public:
    explicit Decimal(size_t value) : size_(std::to_chars(digits_, digits_ + sizeof digits_, value).ptr - digits_) {}

    std::string_view view() const { return {digits_, size_}; }

private:
    char digits_[20]{};
    size_t size_;
};

/// The value of Sec-WebSocket-Accept for a key: RFC 6455 section 4.2.2.
template <class Host>
std::array<char, accept_size> accept_for(const char (&key)[key_size])
{
    constexpr std::string_view guid = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    char text[key_size + guid.size()];
    std::copy(guid.begin(), guid.end(), std::copy_n(key, key_size, text));
    char digest[20];
    Host::sha1({text, sizeof text}, digest);
    std::array<char, accept_size> accept{};
    Host::base64({digest, sizeof digest}, accept.data());
    return accept;
}

/// Empty for an uncommon status, as RFC 9112 section 4 allows.
constexpr std::string_view reason_phrase(uint16_t status)
{
    constexpr std::pair<uint16_t, std::string_view> phrases[] = {
        {200, "OK"},
        {301, "Moved Permanently"},
        {302, "Found"},
        {303, "See Other"},
        {307, "Temporary Redirect"},
        {308, "Permanent Redirect"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {408, "Request Timeout"},
        {426, "Upgrade Required"},
        {429, "Too Many Requests"},
        {431, "Request Header Fields Too Large"},
        {500, "Internal Server Error"},
        {502, "Bad Gateway"},
        {503, "Service Unavailable"},
    };
    for (const auto &[code, phrase] : phrases) {
        if (code == status) {
            return phrase;
        }
    }
    return {};
}

} // namespace wsframe::handshake
