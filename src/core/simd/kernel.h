// The pass over payload bytes that copies, masks and validates, in the best form that this CPU can run.
#pragma once

#include "../frame/masking_key.h"

#include <array>

namespace wsframe::simd {

/// No kernel touches a byte outside the `size` bytes at `in` and `out`, which must not overlap.
struct Kernel {
    const char *name;
    /// out = in ^ key
    void (*mask)(char *out, const char *in, size_t size, MaskingKey key);
    /// out = in ^ key. True if in ^ text_key is whole, valid UTF-8; if not, `out` is unspecified.
    bool (*mask_text)(char *out, const char *in, size_t size, MaskingKey key, MaskingKey text_key);
    bool (*is_utf8)(const char *in, size_t size);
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

inline void mask(char *out, std::string_view in, MaskingKey key) { active_kernel.mask(out, in.data(), in.size(), key); }

inline bool mask_text(char *out, std::string_view text, MaskingKey key)
{
    return active_kernel.mask_text(out, text.data(), text.size(), key, {});
}

inline bool unmask_text(char *out, std::string_view masked, MaskingKey key)
{
    return active_kernel.mask_text(out, masked.data(), masked.size(), key, key);
}

inline bool is_utf8(std::string_view text) { return active_kernel.is_utf8(text.data(), text.size()); }

} // namespace wsframe::simd
