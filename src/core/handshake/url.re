#include "url.h"

#include "scanning.h"

#include <charconv>

/*!include:re2c "rules.re" */
/*!re2c
    re2c:define:YYPEEK = "peek(cursor, end)";

    // RFC 3986 sections 2 and 3, and the zone of RFC 6874
    unreserved  = ALPHA | DIGIT | [._~-];
    pct_encoded = "%" HEXDIG{2};
    sub_delims  = [!$&'()*+,;=];
    scheme      = ALPHA (ALPHA | DIGIT | [+.-])*;
    IP_literal  = "[" (HEXDIG | [:.])+ ("%25" unreserved+)? "]";
    reg_name    = (unreserved | pct_encoded | sub_delims)*;
    host        = IP_literal | reg_name;
    port        = DIGIT*;

    // Browsers leave characters such as "|" and "[" unescaped, so any visible one passes.
    path_and_query = ([/?#] VCHAR*)?;
*/

namespace wsframe::handshake {

std::optional<Url> parse_url(std::string_view text)
{
    const char *cursor = text.data();
    const char *end = cursor + text.size();
    const char *marker = nullptr;
    const char *host = nullptr;
    const char *host_end = nullptr;
    const char *rest = nullptr;
    /*!stags:re2c format = "const char *@@ = nullptr;"; */
    /*!local:re2c
        (scheme "://")? @host host @host_end (":" port)? @rest path_and_query { goto matched; }
    */
matched:
    // Where a bad host follows a scheme, the rule falls back on reading that scheme as the host.
    if (cursor != end || (host == text.data() && between(host_end, end).substr(0, 3) == "://")) {
        return std::nullopt;
    }
    Url url{{}, between(host, host_end), {}, between(rest, end)};
    if (host != text.data()) {
        url.scheme = between(text.data(), host - 3);
    }
    if (rest - host_end > 1 && std::from_chars(host_end + 1, rest, url.port.emplace()).ec != std::errc()) {
        return std::nullopt;
    }
    return url;
}

} // namespace wsframe::handshake
