#include "utf8.h"

namespace wsframe::test {
namespace {

constexpr char32_t lowest_by_size[] = {0, 0, 0x80, 0x800, 0x10000};

size_t leading_ones(unsigned char byte)
{
    size_t count = 0;
    while ((byte << count & 0x80) != 0) {
        count++;
    }
    return count;
}

} // namespace

Text judge_utf8(std::string_view bytes)
{
    for (size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        const size_t size = leading_ones(lead);
        if (size == 0) {
            continue;
        }
        if (size == 1 || size > 4) {
            return Text::Invalid;
        }
        // The code points that the bytes so far could still become.
        char32_t low = lead & (0x7f >> size);
        char32_t high = low;
        for (size_t i = 1; i < size; i++, at++) {
            const bool present = at < bytes.size();
            if (present && leading_ones(bytes[at]) != 1) {
                return Text::Invalid;
            }
            low = low << 6 | (present ? bytes[at] & 0x3f : 0);
            high = high << 6 | (present ? bytes[at] & 0x3f : 0x3f);
        }
        if (high < lowest_by_size[size] || low > 0x10ffff || (low >= 0xd800 && high <= 0xdfff)) {
            return Text::Invalid;
        }
        if (at > bytes.size()) {
            return Text::Unfinished;
        }
    }
    return Text::Valid;
}

std::string utf8_of(char32_t code_point)
{
    size_t size = 1;
    while (size < 4 && code_point >= lowest_by_size[size + 1]) {
        size++;
    }
    std::string bytes(size, '\0');
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6) {
        bytes[i] = static_cast<char>(0x80 | (code_point & 0x3f));
    }
    bytes[0] = static_cast<char>(size == 1 ? code_point : 0xff00 >> size | code_point);
    return bytes;
}

} // namespace wsframe::test
