// The value of Sec-WebSocket-Accept for a key: RFC 6455 section 4.2.2.
#pragma once

#include "field_values.h"

namespace wsframe::handshake {

class AcceptValue {
public:
    template <class Host>
    static AcceptValue of(const char (&key)[key_size])
    {
        constexpr std::string_view guid = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
        char text[key_size + guid.size()];
        std::copy(guid.begin(), guid.end(), std::copy_n(key, key_size, text));
        char digest[20];
        Host::sha1({text, sizeof text}, digest);
        AcceptValue value;
        Host::base64({digest, sizeof digest}, value.text_);
        return value;
    }

    std::string_view view() const { return {text_, sizeof text_}; }

private:
    char text_[28]{};
};

} // namespace wsframe::handshake
