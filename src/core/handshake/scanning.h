// Helpers for the re2c scanners.
#pragma once

#include "../bytes.h"

namespace wsframe::handshake {

/// Zero at the end. A NUL byte reads as another control character, which no grammar here allows either.
inline uint8_t peek(const char *cursor, const char *end)
{
    return cursor < end ? std::max<uint8_t>(octet(*cursor), 1) : 0;
}

inline std::string_view between(const char *begin, const char *end)
{
    return {begin, static_cast<size_t>(end - begin)};
}

inline std::string_view trim_end(const char *begin, const char *end)
{
    while (end > begin && (end[-1] == ' ' || end[-1] == '\t')) {
        --end;
    }
    return between(begin, end);
}

} // namespace wsframe::handshake
