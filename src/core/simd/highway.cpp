// The kernel on vectors. Highway compiles this file once for each instruction set.
//
// The first and last vectors of a buffer are unaligned and overlap the rest, so nothing outside it is touched and no
// byte loop finishes it. Checking a vector needs only the three bytes before it, which are simply loaded again.

#include "highway.h"

#include "portable.h"
#include "utf8_tables.h"

#ifndef HWY_COMPILE_ALL_ATTAINABLE
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/core/simd/highway.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Highway 1.0.3 has no such target.
#ifndef HWY_NEON_WITHOUT_AES
#define HWY_NEON_WITHOUT_AES 0
#define HWY_CHOOSE_NEON_WITHOUT_AES(name) nullptr
#endif

#if HWY_TARGET & (HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_SSSE3 | HWY_NEON | HWY_NEON_WITHOUT_AES)

HWY_BEFORE_NAMESPACE();
namespace wsframe::simd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t narrowest = 16;
constexpr size_t look_behind = 3;
constexpr size_t unroll = 4;

template <class D>
HWY_INLINE hn::Vec<D> broadcast(D d, MaskingKey key)
{
    return hn::BitCast(d, hn::Set(hn::Repartition<uint32_t, D>(), key.word));
}

template <class D>
HWY_INLINE bool is_ascii(D /*d*/, hn::Vec<D> bytes)
{
    const hn::RebindToSigned<D> signed_d;
    return hn::AllFalse(signed_d, hn::Lt(hn::BitCast(signed_d, bytes), hn::Zero(signed_d)));
}

template <class D>
HWY_INLINE bool is_zero(D d, hn::Vec<D> bytes)
{
    return hn::AllTrue(d, hn::Eq(bytes, hn::Zero(d)));
}

/// Not zero in each lane whose byte cannot follow the three before it.
template <class D, class V = hn::Vec<D>>
HWY_INLINE V utf8_errors(D d, V bytes, V back1, V back2, V back3)
{
    const V first_high = hn::TableLookupBytes(hn::LoadDup128(d, by_first_high.data()), hn::ShiftRight<4>(back1));
    const V first_low = hn::TableLookupBytes(hn::LoadDup128(d, by_first_low.data()), hn::And(back1, hn::Set(d, 0x0f)));
    const V second_high = hn::TableLookupBytes(hn::LoadDup128(d, by_second_high.data()), hn::ShiftRight<4>(bytes));
    const V third_or_fourth =
        hn::Or(hn::SaturatedSub(back2, hn::Set(d, 0xe0 - 0x80)), hn::SaturatedSub(back3, hn::Set(d, 0xf0 - 0x80)));
    return hn::Xor(hn::And(hn::And(first_high, first_low), second_high), hn::And(third_or_fourth, hn::Set(d, 0x80)));
}

template <bool Stores, bool Checks>
class Pass {
public:
    HWY_INLINE Pass(char *out, const char *in, size_t size, MaskingKey key, MaskingKey text_key)
        : out_(reinterpret_cast<uint8_t *>(out)), in_(in), size_(size), key_(key), text_key_(text_key)
    {
    }

    /// Runs on the widest vectors that the buffer fills.
    template <class D = hn::ScalableTag<uint8_t>>
    HWY_INLINE bool run(D d = D()) const
    {
        constexpr size_t lanes = hn::MaxLanes(D());
        if constexpr (lanes > narrowest) {
            if (size_ <= 2 * narrowest || size_ < lanes + look_behind) {
                return run(hn::Half<D>());
            }
        } else if (size_ < lanes) {
            return run_portable();
        }
        const size_t last = size_ - lanes;
        const auto ends = hn::Or(copy(d, 0, 0), copy(d, last, last));
        const bool ascii_ends = !Checks || is_ascii(d, ends);
        if (ascii_ends && last <= lanes) {
            return true;
        }
        return (ascii_ends || check_ends(d)) && run_between_ends(d, ascii_ends);
    }

private:
    HWY_INLINE bool run_portable() const
    {
        if constexpr (Stores) {
            portable::mask(reinterpret_cast<char *>(out_), in_, size_, key_);
        }
        return !Checks || portable::is_masked_utf8(in_, size_, text_key_);
    }

    template <class D>
    HWY_INLINE bool run_between_ends(D d, bool after_ascii) const
    {
        constexpr size_t lanes = hn::MaxLanes(D());
        if (size_ <= 2 * lanes) {
            return true;
        }
        // A store across two cache lines costs double, so the loop aligns those.
        size_t at = lanes - (Stores ? reinterpret_cast<uintptr_t>(out_) : reinterpret_cast<uintptr_t>(in_)) % lanes;
        if (Checks && at < look_behind) {
            if (!step<1>(d, look_behind, look_behind, after_ascii)) {
                return false;
            }
            at += lanes;
        }
        const size_t phase = at;
        for (; at + unroll * lanes < size_; at += unroll * lanes) {
            if (!step<unroll>(d, at, phase, after_ascii)) {
                return false;
            }
        }
        for (; at + lanes < size_; at += lanes) {
            if (!step<1>(d, at, phase, after_ascii)) {
                return false;
            }
        }
        return after_ascii || is_zero(d, errors(d, size_ - lanes, size_ - lanes));
    }

    /// ASCII that follows ASCII needs no closer look.
    template <size_t Count, class D>
    HWY_INLINE bool step(D d, size_t at, size_t phase, bool &after_ascii) const
    {
        constexpr size_t lanes = hn::MaxLanes(D());
        auto text = hn::Zero(d);
        HWY_UNROLL(4)
        for (size_t i = 0; i < Count; i++) {
            text = hn::Or(text, copy(d, at + i * lanes, phase));
        }
        if constexpr (Checks) {
            const bool ascii_here = is_ascii(d, text);
            if (HWY_UNLIKELY(!ascii_here || !after_ascii)) {
                auto found = hn::Zero(d);
                HWY_UNROLL(4)
                for (size_t i = 0; i < Count; i++) {
                    found = hn::Or(found, errors(d, at + i * lanes, phase));
                }
                after_ascii = ascii_here;
                return is_zero(d, found);
            }
        }
        return true;
    }

    template <class D>
    HWY_INLINE bool check_ends(D d) const
    {
        constexpr size_t lanes = hn::MaxLanes(D());
        if (size_ < lanes + look_behind) {
            return portable::is_masked_utf8(in_, size_, text_key_);
        }
        // Nothing can be loaded before the first bytes, so zeros are shifted in.
        const hn::Full128<uint8_t> d16;
        const auto start = text(d16, 0, 0);
        const auto start_errors = utf8_errors(d16, start, hn::ShiftLeftBytes<1>(d16, start),
                                              hn::ShiftLeftBytes<2>(d16, start), hn::ShiftLeftBytes<3>(d16, start));
        const size_t last = size_ - lanes;
        return is_zero(d16, start_errors) &&
               is_zero(d, hn::Or(errors(d, look_behind, look_behind), errors(d, last, last))) &&
               unfinished_size({in_, size_}, text_key_) == 0;
    }

    // `phase` equals `at` modulo 4. It is passed apart so that a loop broadcasts each key once.

    template <class D>
    HWY_INLINE hn::Vec<D> text(D d, size_t at, size_t phase) const
    {
        return hn::Xor(hn::LoadU(d, reinterpret_cast<const uint8_t *>(in_ + at)), broadcast(d, text_key_.at(phase)));
    }

    /// Stores one vector, and returns its text.
    template <class D>
    HWY_INLINE hn::Vec<D> copy(D d, size_t at, size_t phase) const
    {
        const auto bytes = hn::LoadU(d, reinterpret_cast<const uint8_t *>(in_ + at));
        if constexpr (Stores) {
            hn::StoreU(hn::Xor(bytes, broadcast(d, key_.at(phase))), d, out_ + at);
        }
        return hn::Xor(bytes, broadcast(d, text_key_.at(phase)));
    }

    template <class D>
    HWY_INLINE hn::Vec<D> errors(D d, size_t at, size_t phase) const
    {
        return utf8_errors(d, text(d, at, phase), text(d, at - 1, phase - 1), text(d, at - 2, phase - 2),
                           text(d, at - 3, phase - 3));
    }

    uint8_t *HWY_RESTRICT out_;
    const char *HWY_RESTRICT in_;
    size_t size_;
    MaskingKey key_;
    MaskingKey text_key_;
};

void mask(char *out, const char *in, size_t size, MaskingKey key) { Pass<true, false>(out, in, size, key, {}).run(); }

bool mask_text(char *out, const char *in, size_t size, MaskingKey key, MaskingKey text_key)
{
    return Pass<true, true>(out, in, size, key, text_key).run();
}

bool is_utf8(const char *in, size_t size) { return Pass<false, true>(nullptr, in, size, {}, {}).run(); }

#define WSFRAME_QUOTE(text) #text
#define WSFRAME_TARGET_NAME(name_space) (&WSFRAME_QUOTE(name_space)[sizeof "N_" - 1])

constexpr Kernel kernel{WSFRAME_TARGET_NAME(HWY_NAMESPACE), mask, mask_text, is_utf8};

} // namespace
} // namespace wsframe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#if HWY_ONCE

namespace wsframe::simd {

Kernels highway_kernels()
{
    const std::pair<int64_t, const Kernel *> compiled[] = {
        {HWY_AVX3, HWY_CHOOSE_AVX3(kernel)}, {HWY_AVX2, HWY_CHOOSE_AVX2(kernel)},
        {HWY_SSE4, HWY_CHOOSE_SSE4(kernel)}, {HWY_SSSE3, HWY_CHOOSE_SSSE3(kernel)},
        {HWY_NEON, HWY_CHOOSE_NEON(kernel)}, {HWY_NEON_WITHOUT_AES, HWY_CHOOSE_NEON_WITHOUT_AES(kernel)},
    };
    const int64_t supported = hwy::SupportedTargets();
    Kernels kernels;
    for (const auto &[target, kernel] : compiled) {
        if (kernel != nullptr && (supported & target) != 0) {
            kernels.list[kernels.count++] = kernel;
        }
    }
    return kernels;
}

} // namespace wsframe::simd

#endif
