// Helpers for the re2c scanners.
#pragma once

#include "../bytes.h"

namespace wsframe::handshake {

/// NUL at the end. No rule goes past a NUL, so an action tells the two apart by comparing the cursor with the end.
inline uint8_t peek(const char *cursor, const char *end) { return cursor < end ? octet(*cursor) : 0; }

inline std::string_view between(const char *begin, const char *end)
{
    return {begin, static_cast<size_t>(end - begin)};
}

inline std::string_view trim(const char *begin, const char *end)
{
    const auto is_blank = [](char byte) { return byte == ' ' || byte == '\t'; };
    while (begin < end && is_blank(*begin)) {
        ++begin;
    }
    while (begin < end && is_blank(end[-1])) {
        --end;
    }
    return between(begin, end);
}

} // namespace wsframe::handshake
