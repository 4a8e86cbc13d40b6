// Masking and UTF-8 checks, for a payload that comes in pieces.

#include "exported.h"

#include "../core/simd/utf8_validator.h"

#include <type_traits>

using namespace wsframe;

namespace {

struct Utf8Check {
    simd::Utf8Validator validator;
    bool broken = false;
};

static_assert(sizeof(Utf8Check) <= sizeof(wsframe_utf8) && std::is_trivially_copyable_v<Utf8Check>);

/// A kernel's input and output must not overlap, so the bytes pass through the stack.
void mask_in_place(char *bytes, size_t size, MaskingKey key)
{
    char copy[4096];
    for (size_t at = 0; at < size; at += sizeof copy) {
        const size_t count = std::min(size - at, sizeof copy);
        std::memcpy(copy, bytes + at, count);
        simd::mask(bytes + at, {copy, count}, key.at(at));
    }
}

} // namespace

void wsframe_mask(const char *bytes, size_t size, const char *masking_key, uint64_t offset, char *out)
{
    const MaskingKey key = MaskingKey{load<uint32_t>(masking_key)}.at(static_cast<size_t>(offset));
    if (out == bytes) {
        mask_in_place(out, size, key);
    } else {
        simd::mask(out, {bytes, size}, key);
    }
}

int wsframe_utf8_check(wsframe_utf8 *state, const char *bytes, size_t size, bool last)
{
    char *storage = reinterpret_cast<char *>(state);
    auto check = load<Utf8Check>(storage);
    const bool valid = !check.broken && check.validator.check({bytes, size}) && (!last || check.validator.complete());
    check.broken = !valid;
    store(storage, last ? Utf8Check{} : check);
    return valid ? WSFRAME_OK : WSFRAME_INVALID_UTF8;
}
