// Which web pages may connect: RFC 6455 section 10.2.
#pragma once

#include "../bytes.h"

namespace wsframe::handshake {

/// "*", "null", or [scheme "://"] ["*."] host [":" port].
bool is_origin_pattern(std::string_view pattern);

/// Judges a request that has an Origin field. One without comes from no browser, and passes.
struct OriginPolicy {
    bool same_host = true; ///< If false, the patterns decide.
    const std::string_view *patterns = nullptr;
    size_t pattern_count = 0;

    bool allows(std::string_view origin, std::string_view host_name) const;
};

} // namespace wsframe::handshake
