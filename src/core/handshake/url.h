// URLs, origins and Host values: RFC 3986 section 3. The grammar is in url.re.
#pragma once

#include "../bytes.h"

#include <optional>

namespace wsframe::handshake {

/// [scheme "://"] host [":" port] rest. Any part may be empty.
struct Url {
    std::string_view scheme;
    std::string_view host; ///< An IPv6 address keeps its brackets.
    std::optional<uint16_t> port;
    std::string_view rest; ///< The path, query and fragment.

    bool is_secure() const { return equals_ignoring_case(scheme, "wss") || equals_ignoring_case(scheme, "https"); }
    uint16_t default_port() const { return is_secure() ? 443 : 80; }
    uint16_t effective_port() const { return port.value_or(default_port()); }
};

/// Nothing for user information, a port past 65535, or a space, control character or non-ASCII byte.
std::optional<Url> parse_url(std::string_view text);

/// The host name in the value of a Host field, or nothing if that is malformed.
inline std::optional<std::string_view> host_name_of(std::string_view value)
{
    const std::optional<Url> url = parse_url(value);
    return url && url->scheme.empty() && !url->host.empty() && url->rest.empty() ? std::optional(url->host)
                                                                                 : std::nullopt;
}

} // namespace wsframe::handshake
