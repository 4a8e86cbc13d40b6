#include "origin.h"

#include "url.h"

namespace wsframe::handshake {
namespace {

constexpr std::string_view any_origin = "*";
constexpr std::string_view opaque_origin = "null";
constexpr std::string_view any_subdomain = "*.";

bool has_wildcard(std::string_view host) { return take_front(host, any_subdomain.size()) == any_subdomain; }

std::optional<Url> parse_origin(std::string_view text)
{
    const std::optional<Url> url = parse_url(text);
    return url && (url->rest.empty() || url->rest == "/") ? url : std::nullopt;
}

bool host_matches(std::string_view pattern, std::string_view host)
{
    if (has_wildcard(pattern) && host.size() >= pattern.size()) {
        pattern.remove_prefix(1);
        host.remove_prefix(host.size() - pattern.size());
    }
    return equals_ignoring_case(pattern, host);
}

bool matches(std::string_view pattern, std::string_view origin, const std::optional<Url> &url)
{
    if (pattern == any_origin || equals_ignoring_case(pattern, origin)) {
        return true;
    }
    const std::optional<Url> wanted = parse_origin(pattern);
    if (!url || !wanted || equals_ignoring_case(pattern, opaque_origin) || !host_matches(wanted->host, url->host)) {
        return false;
    }
    if (wanted->scheme.empty()) {
        return !wanted->port || *wanted->port == url->effective_port();
    }
    return equals_ignoring_case(wanted->scheme, url->scheme) && wanted->effective_port() == url->effective_port();
}

} // namespace

bool is_origin_pattern(std::string_view pattern)
{
    const std::optional<Url> url = parse_origin(pattern);
    if (!url || (url->scheme.empty() && url->host.empty())) {
        return false;
    }
    // A comma is legal in a URL's host, but here it means that a list was passed as one string.
    return pattern == any_origin ||
           url->host.find_first_of("*,", has_wildcard(url->host) ? 1 : 0) == std::string_view::npos;
}

bool OriginPolicy::allows(std::string_view origin, std::string_view host_name) const
{
    std::optional<Url> url = parse_origin(origin);
    if (url && url->scheme.empty()) {
        url.reset();
    }
    if (same_host) {
        return url && equals_ignoring_case(url->host, host_name);
    }
    return std::any_of(patterns, patterns + pattern_count,
                       [&](std::string_view pattern) { return matches(pattern, origin, url); });
}

} // namespace wsframe::handshake
