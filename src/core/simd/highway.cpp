// The kernel on vectors. Highway compiles this file once for each instruction set.
//
// The first and last vectors of a buffer are unaligned and overlap the rest, so nothing outside it is touched and no
// byte loop finishes it. Checking a vector needs only the bytes just before it, which are simply loaded again.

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

/// Not zero in each lane whose byte cannot follow the three before it. `before` is the text 16 bytes earlier.
template <class D, class V = hn::Vec<D>>
HWY_INLINE V utf8_errors(D d, V bytes, V before)
{
    const V back1 = hn::CombineShiftRightBytes<narrowest - 1>(d, bytes, before);
    const V back2 = hn::CombineShiftRightBytes<narrowest - 2>(d, bytes, before);
    const V back3 = hn::CombineShiftRightBytes<narrowest - 3>(d, bytes, before);
    const V first_high = hn::TableLookupBytes(hn::LoadDup128(d, by_first_high.data()), hn::ShiftRight<4>(back1));
    const V first_low = hn::TableLookupBytes(hn::LoadDup128(d, by_first_low.data()), hn::And(back1, hn::Set(d, 0x0f)));
    const V second_high = hn::TableLookupBytes(hn::LoadDup128(d, by_second_high.data()), hn::ShiftRight<4>(bytes));
    const V third_or_fourth =
        hn::Or(hn::SaturatedSub(back2, hn::Set(d, 0xe0 - 0x80)), hn::SaturatedSub(back3, hn::Set(d, 0xf0 - 0x80)));
    return hn::Xor(hn::And(hn::And(first_high, first_low), second_high), hn::And(third_or_fourth, hn::Set(d, 0x80)));
}

enum class Work : uint8_t { Mask, MaskText, UnmaskText, Check };

template <Work What>
class Pass {
public:
    HWY_INLINE Pass(char *out, const char *in, size_t size, MaskingKey key) : out_(out), in_(in), size_(size), key_(key)
    {
    }

    /// Runs on the widest vectors that the buffer fills.
    template <class D = hn::ScalableTag<uint8_t>>
    HWY_INLINE bool run(D d = D()) const
    {
        constexpr size_t lanes = hn::MaxLanes(D());
        if constexpr (lanes > narrowest) {
            if (size_ < lanes + narrowest) {
                return run(hn::Half<D>());
            }
        } else if (size_ < lanes + narrowest) {
            return run_tiny(out_, in_, size_, key_);
        }
        if (size_ > 2 * unroll * lanes) {
            return run_long(d, out_, in_, size_, key_);
        }
        const auto text = size_ <= 2 * lanes        ? copy_ends<1>(d)
                          : size_ <= unroll * lanes ? copy_ends<unroll / 2>(d)
                                                    : copy_ends<unroll>(d);
        return !checks || is_ascii(d, text) || check_short(d, in_, size_, key_);
    }

private:
    static constexpr bool stores = What != Work::Check;
    static constexpr bool checks = What != Work::Mask;

    // These three are apart, and take no object, so that `run` needs no stack frame.

    /// The text is checked in a copy, where the zeros after it expose an unfinished character.
    static HWY_NOINLINE bool run_tiny(char *out, const char *in, size_t size, MaskingKey key)
    {
        if constexpr (stores) {
            portable::mask(out, in, size, key);
        }
        if constexpr (!checks) {
            return true;
        }
        const hn::Full128<uint8_t> d;
        HWY_ALIGN uint8_t padded[2 * narrowest] = {};
        portable::mask(reinterpret_cast<char *>(padded), in, size, Pass(out, in, size, key).text_key());
        const auto front = hn::Load(d, padded);
        const auto back = hn::Load(d, padded + narrowest);
        return is_zero(d, hn::Or(utf8_errors(d, front, hn::Zero(d)), utf8_errors(d, back, front)));
    }

    template <class D>
    static HWY_NOINLINE bool check_short(D d, const char *in, size_t size, MaskingKey key)
    {
        const Pass pass(nullptr, in, size, key);
        return pass.begins_well(d, size) && pass.ends_well();
    }

    template <class D>
    static HWY_NOINLINE bool run_long(D d, char *out, const char *in, size_t size, MaskingKey key)
    {
        constexpr size_t lanes = hn::MaxLanes(D());
        constexpr size_t block = unroll * lanes;
        const Pass pass(out, in, size, key);
        const auto head = pass.copy<2>(d, 0, 0);
        bool after_ascii = !checks || is_ascii(d, head);
        if (!after_ascii && !pass.begins_well(d, 2 * lanes)) {
            return false;
        }
        // A store across two cache lines costs double, so the loop aligns those.
        const size_t first = 2 * lanes - reinterpret_cast<uintptr_t>(stores ? out : in) % lanes;
        for (size_t at = first; at + block < size; at += block) {
            if (!pass.step(d, at, first, after_ascii)) {
                return false;
            }
        }
        return pass.step(d, size - block, size, after_ascii) && (after_ascii || pass.ends_well());
    }

    // `phase` equals `at` modulo 4. It is passed apart so that a loop broadcasts each key once.

    /// ASCII that follows ASCII needs no closer look.
    template <class D>
    HWY_INLINE bool step(D d, size_t at, size_t phase, bool &after_ascii) const
    {
        const auto text = copy<unroll>(d, at, phase);
        if (!checks || HWY_LIKELY(is_ascii(d, text) && after_ascii)) {
            return true;
        }
        auto found = hn::Zero(d);
        // Unrolled, this would not fit in sixteen registers.
        HWY_UNROLL(1)
        for (size_t i = 0; i < unroll; i++) {
            found = hn::Or(found, errors(d, at + i * hn::MaxLanes(d), phase));
        }
        after_ascii = is_ascii(d, text);
        return is_zero(d, found);
    }

    /// Checks each of the first `count` bytes against the three before it.
    template <class D>
    HWY_INLINE bool begins_well(D d, size_t count) const
    {
        // Nothing can be loaded before the first bytes, so zeros stand in.
        const hn::Full128<uint8_t> d16;
        const auto start_errors = utf8_errors(d16, text(d16, 0, 0), hn::Zero(d16));
        const size_t last = count - hn::MaxLanes(d);
        auto found = errors(d, last, last);
        for (size_t at = narrowest; at < last; at += hn::MaxLanes(d)) {
            found = hn::Or(found, errors(d, at, 0));
        }
        return is_zero(d16, start_errors) && is_zero(d, found);
    }

    HWY_INLINE bool ends_well() const { return unfinished_size({in_, size_}, text_key()) == 0; }

    template <size_t Count, class D>
    HWY_INLINE hn::Vec<D> copy_ends(D d) const
    {
        return hn::Or(copy<Count>(d, 0, 0), copy<Count>(d, size_ - Count * hn::MaxLanes(d), size_));
    }

    /// Stores `Count` vectors, and returns the OR of their text.
    template <size_t Count, class D>
    HWY_INLINE hn::Vec<D> copy(D d, size_t at, size_t phase) const
    {
        const auto bytes = load(d, at);
        const auto masked = hn::Xor(bytes, broadcast(d, key_.at(phase)));
        if constexpr (stores) {
            hn::StoreU(masked, d, reinterpret_cast<uint8_t *>(out_ + at));
        }
        const auto text = What == Work::UnmaskText ? masked : bytes;
        if constexpr (Count > 1) {
            return hn::Or(text, copy<Count - 1>(d, at + hn::MaxLanes(d), phase));
        }
        return text;
    }

    template <class D>
    HWY_INLINE hn::Vec<D> errors(D d, size_t at, size_t phase) const
    {
        return utf8_errors(d, text(d, at, phase), text(d, at - narrowest, phase));
    }

    template <class D>
    HWY_INLINE hn::Vec<D> text(D d, size_t at, size_t phase) const
    {
        return What == Work::UnmaskText ? hn::Xor(load(d, at), broadcast(d, key_.at(phase))) : load(d, at);
    }

    template <class D>
    HWY_INLINE hn::Vec<D> load(D d, size_t at) const
    {
        return hn::LoadU(d, reinterpret_cast<const uint8_t *>(in_ + at));
    }

    HWY_INLINE MaskingKey text_key() const { return What == Work::UnmaskText ? key_ : MaskingKey{}; }

    char *HWY_RESTRICT out_;
    const char *HWY_RESTRICT in_;
    size_t size_;
    MaskingKey key_;
};

void mask(char *out, const char *in, size_t size, MaskingKey key) { Pass<Work::Mask>(out, in, size, key).run(); }

template <Work What>
bool mask_and_check(char *out, const char *in, size_t size, MaskingKey key)
{
    return Pass<What>(out, in, size, key).run();
}

bool is_utf8(const char *in, size_t size) { return Pass<Work::Check>(nullptr, in, size, {}).run(); }

size_t find_control(const char *in, size_t size)
{
    const hn::CappedTag<uint8_t, 32> d;
    size_t at = 0;
    for (; at + hn::MaxLanes(d) <= size; at += hn::MaxLanes(d)) {
        const auto bytes = hn::LoadU(d, reinterpret_cast<const uint8_t *>(in + at));
        const auto low = hn::Eq(hn::SaturatedSub(bytes, hn::Set(d, portable::first_printable - 1)), hn::Zero(d));
        if (const intptr_t lane = hn::FindFirstTrue(d, hn::Or(low, hn::Eq(bytes, hn::Set(d, portable::del))));
            lane >= 0) {
            return at + static_cast<size_t>(lane);
        }
    }
    return at + portable::find_control(in + at, size - at);
}

#define WSFRAME_QUOTE(text) #text
#define WSFRAME_TARGET_NAME(name_space) (&WSFRAME_QUOTE(name_space)[sizeof "N_" - 1])

constexpr Kernel kernel{WSFRAME_TARGET_NAME(HWY_NAMESPACE), mask,    mask_and_check<Work::MaskText>,
                        mask_and_check<Work::UnmaskText>,   is_utf8, find_control};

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
