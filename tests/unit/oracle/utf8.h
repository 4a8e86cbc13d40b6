// UTF-8 by code points (RFC 3629 section 3), where the core goes by byte ranges and nibble tables.
#pragma once

#include <string>
#include <string_view>

namespace wsframe::test {

enum class Text { Valid, Unfinished, Invalid };

/// `Unfinished` if more bytes could make it valid.
Text judge_utf8(std::string_view bytes);

/// In the shortest form. Surrogates and values past U+10FFFF are encoded too.
std::string utf8_of(char32_t code_point);

} // namespace wsframe::test
