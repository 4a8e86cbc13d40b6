// The passes over a peer's bytes, in the best form that this CPU can run.
#pragma once

#include "short_payload.h"

#include <array>

namespace wsframe::simd {

/// No kernel touches a byte outside the `size` bytes at `in` and `out`, which must not overlap.
struct Kernel {
    const char *name;
    /// out = in ^ key
    void (*mask)(char *out, const char *in, size_t size, MaskingKey key);
    /// Like `mask`. True if `in` is whole, valid UTF-8; if not, `out` is unspecified.
    bool (*mask_text)(char *out, const char *in, size_t size, MaskingKey key);
    /// Like `mask_text`, but the text is `out`.
    bool (*unmask_text)(char *out, const char *in, size_t size, MaskingKey key);
    bool (*is_utf8)(const char *in, size_t size);
    /// The offset of the first ASCII control character, or `size`.
    size_t (*find_control)(const char *in, size_t size);
};

struct Kernels {
    std::array<const Kernel *, 8> list{};
    size_t count = 0;

    const Kernel *const *begin() const { return list.data(); }
    const Kernel *const *end() const { return list.data() + count; }
};

/// What this build has and this CPU can run: the fastest first, the portable kernel last.
Kernels available_kernels();

/// Makes the named kernel, or the fastest for "auto", the active one. Call it before any thread uses the core.
bool select_kernel(std::string_view name);

/// The portable kernel until `select_kernel` is called.
extern Kernel active_kernel;

WSFRAME_INLINE void mask(char *out, std::string_view in, MaskingKey key)
{
    if (is_short_payload(in)) {
        mask_short_payload(out, in, key);
    } else {
        active_kernel.mask(out, in.data(), in.size(), key);
    }
}

WSFRAME_INLINE bool mask_text(char *out, std::string_view text, MaskingKey key)
{
    return (is_short_payload(text) && mask_short_payload(out, text, key).ascii_in) ||
           active_kernel.mask_text(out, text.data(), text.size(), key);
}

WSFRAME_INLINE bool unmask_text(char *out, std::string_view masked, MaskingKey key)
{
    return (is_short_payload(masked) && mask_short_payload(out, masked, key).ascii_out) ||
           active_kernel.unmask_text(out, masked.data(), masked.size(), key);
}

inline bool is_utf8(std::string_view text) { return active_kernel.is_utf8(text.data(), text.size()); }

inline size_t find_control(std::string_view text) { return active_kernel.find_control(text.data(), text.size()); }

} // namespace wsframe::simd
