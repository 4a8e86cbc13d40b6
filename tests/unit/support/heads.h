// The handshake of RFC 6455 section 1.2, and a way to vary it.
#pragma once

#include "opening.h"

#include <stdexcept>

namespace wsframe::test {

inline const std::string sample_request = "GET /chat HTTP/1.1\r\n"
                                          "Host: example.com\r\n"
                                          "Upgrade: websocket\r\n"
                                          "Connection: Upgrade\r\n"
                                          "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
                                          "Sec-WebSocket-Version: 13\r\n"
                                          "\r\n";

inline const std::string sample_response = "HTTP/1.1 101 Switching Protocols\r\n"
                                           "Upgrade: websocket\r\n"
                                           "Connection: Upgrade\r\n"
                                           "Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"
                                           "\r\n";

/// Throws if `old_text` is not there.
inline std::string replaced(std::string head, std::string_view old_text, std::string_view new_text)
{
    return head.replace(head.find(old_text), old_text.size(), new_text);
}

inline std::string with_field(const std::string &head, const std::string &line)
{
    return replaced(head, "\r\n\r\n", "\r\n" + line + "\r\n\r\n");
}

/// What a side makes of the bytes. Throws if reads of one byte, or a cut at any byte, give another result.
template <class Side>
Opening in_any_split(const Side &side, std::string_view bytes)
{
    Opening whole = side.run(bytes);
    for (size_t cut = 0; cut < bytes.size(); cut++) {
        if (!(side.run(bytes, cut == 0 ? reads_of(1) : cut_at(cut)) == whole)) {
            throw std::runtime_error("The result changes with a cut at byte " + std::to_string(cut));
        }
    }
    return whole;
}

} // namespace wsframe::test
