// Every kernel that this CPU can run, against the scalar oracle.

#include "oracle/utf8.h"
#include "support/guarded.h"
#include "test.h"

namespace {

using simd::Kernel;

/// What the rest of the core calls. It handles some short payloads itself.
constexpr Kernel front{
    "the front of the active kernel",
    [](char *out, const char *in, size_t size, MaskingKey key) {
        simd::mask(out, {in, size}, key);
    },
    [](char *out, const char *in, size_t size, MaskingKey key) {
        return simd::mask_text(out, {in, size}, key);
    },
    [](char *out, const char *in, size_t size, MaskingKey key) {
        return simd::unmask_text(out, {in, size}, key);
    },
    [](const char *in, size_t size) {
        return simd::is_utf8({in, size});
    },
    [](const char *in, size_t size) { return simd::active_kernel.find_control(in, size); },
};

const Kernel &each_kernel()
{
    const simd::Kernels kernels = simd::available_kernels();
    const size_t index = GENERATE_COPY(range(size_t{0}, kernels.count + 1));
    return index < kernels.count ? *kernels.begin()[index] : front;
}

/// Runs a kernel's functions on a text. Buffers touch a guard page, or have bytes round them that must not change.
class Trial {
public:
    explicit Trial(const Kernel &kernel) : kernel_(kernel) {}

    /// An alignment of `at_end` or more puts both buffers against the page after them.
    static constexpr size_t at_end = 64;

    void run(const std::string &text, const std::string &key, size_t in_alignment, size_t out_alignment)
    {
        in_alignment_ = in_alignment;
        out_alignment_ = out_alignment;
        const MaskingKey word{load<uint32_t>(key.data())};
        const std::string hidden = masked(text, key);
        const bool valid = judge_utf8(text) == Text::Valid;
        const size_t size = text.size();

        expect(kernel_.is_utf8(input(text), size) == valid, "is_utf8", text);
        kernel_.mask(output(size), input(text), size, word);
        expect(wrote(hidden), "mask", text);
        expect(kernel_.mask_text(output(size), input(text), size, word) == valid && (!valid || wrote(hidden)),
               "masking text", text);
        expect(kernel_.unmask_text(output(size), input(hidden), size, word) == valid && (!valid || wrote(text)),
               "unmasking text", text);
    }

    size_t checks() const { return checks_; }

private:
    const char *input(const std::string &bytes) const
    {
        return in_alignment_ >= at_end ? in_.at_end(bytes) : in_.at_start(bytes, in_alignment_);
    }

    char *output(size_t size)
    {
        before_ = std::min(out_alignment_, at_end);
        after_ = out_alignment_ >= at_end ? 0 : at_end;
        const std::string filler(before_ + size + after_, '#');
        area_ = out_alignment_ >= at_end ? out_.at_end(filler) : out_.at_start(filler);
        return area_ + before_;
    }

    bool wrote(const std::string &bytes) const
    {
        return std::string_view(area_, before_ + bytes.size() + after_) ==
               std::string(before_, '#') + bytes + std::string(after_, '#');
    }

    /// Catch2's own assertion is too slow to run millions of times.
    void expect(bool agrees, const char *function, const std::string &text)
    {
        checks_++;
        if (!agrees) {
            FAIL(kernel_.name << ": " << function << " is wrong at alignments " << in_alignment_ << " and "
                              << out_alignment_ << " for " << Frame{0x81, text});
        }
    }

    const Kernel &kernel_;
    Guarded in_{8192};
    Guarded out_{8192};
    size_t in_alignment_ = 0;
    size_t out_alignment_ = 0;
    char *area_ = nullptr;
    size_t before_ = 0;
    size_t after_ = 0;
    size_t checks_ = 0;
};

} // namespace

TEST_CASE("Each kernel masks and validates at every length and alignment, and stays inside its buffers")
{
    Trial trial(each_kernel());
    Samples samples(1);
    for (size_t size = 0; size <= 600; size++) {
        const std::string texts[] = {samples.text(size), samples.text(size, 100), std::string(size, 'a')};
        for (size_t alignment = 0; alignment <= Trial::at_end; alignment++) {
            const size_t other = alignment % Trial::at_end == 0 ? alignment : samples.below(Trial::at_end);
            trial.run(texts[(size + alignment) % 3], samples.bytes(4), other, alignment);
        }
    }
    SUCCEED(trial.checks() << " checks");
}

TEST_CASE("Each kernel finds one bad or cut character, and passes one good one, anywhere in ASCII")
{
    Trial trial(each_kernel());
    Samples samples(2);
    for (const size_t size :
         {4, 7, 8, 9, 15, 16, 17, 18, 19, 31, 32, 33, 34, 35, 63, 64, 66, 67, 127, 128, 129, 131, 200, 257, 513, 900}) {
        for (size_t at = 0; at < size; at++) {
            for (const std::string_view character : {"\x80", "\xc3", "\xe2\x82", "\xf0\x9f\x98", "\xf0\x9f\x98\x80"}) {
                std::string text(size, 'a');
                character.copy(&text[at], size - at);
                for (const size_t alignment : {samples.below(Trial::at_end + 1), 61 + samples.below(4)}) {
                    trial.run(text, samples.bytes(4), alignment, alignment);
                }
            }
        }
    }
    SUCCEED(trial.checks() << " checks");
}

TEST_CASE("Each kernel judges every four bytes from the edges of UTF-8's ranges")
{
    const Kernel &kernel = each_kernel();
    Samples samples(3);
    size_t valid = 0;
    for (size_t number = 0; number < edge_byte_count * edge_byte_count * edge_byte_count * edge_byte_count; number++) {
        std::string four;
        for (size_t digits = number; four.size() < 4; digits /= edge_byte_count) {
            four += edge_byte(digits);
        }
        std::string text(72, 'a');
        four.copy(&text[samples.below(text.size() - 3)], 4);
        const bool verdict = kernel.is_utf8(text.data(), text.size());
        if (verdict != (judge_utf8(four) == Text::Valid)) {
            FAIL(kernel.name << " is wrong for " << Frame{0x81, four});
        }
        valid += verdict ? 1 : 0;
    }
    // Of these bytes, RFC 3629 section 4 makes 2 characters of one byte, 12 of two, 180 of three and 648 of four.
    CHECK(valid == 2 * 2 * 2 * 2 + 3 * (12 * 2 * 2) + 12 * 12 + 2 * (180 * 2) + 648);
}

TEST_CASE("Each kernel judges long text with a random byte changed as the oracle does")
{
    Trial trial(each_kernel());
    Samples samples(4);
    for (int round = 0; round < 3000; round++) {
        const size_t size = 1 + samples.size(12);
        std::string text = samples.text(size, 1 + samples.size(9));
        const size_t at = samples.below(size);
        text[at] = samples.bytes(1)[0];
        const size_t alignment = samples.below(Trial::at_end + 8);
        trial.run(text, samples.bytes(4), alignment, samples.below(Trial::at_end + 8));
    }
    SUCCEED(trial.checks() << " checks");
}

TEST_CASE("Each kernel finds the first control character, and reads nothing outside the text")
{
    const Kernel &kernel = each_kernel();
    const Guarded memory(256);
    for (size_t size = 0; size <= 200; size++) {
        for (size_t at = 0; at <= size; at++) {
            std::string text;
            while (text.size() < at) {
                text += " ~\x80\x9f\xff"[(size + text.size()) % 5];
            }
            text.resize(size, "\x00\t\n\x1f\x7f"[(size + at) % 5]);
            if (kernel.find_control(memory.at_start(text), size) != at ||
                kernel.find_control(memory.at_end(text), size) != at) {
                FAIL(kernel.name << " misses offset " << at << " of " << size);
            }
        }
    }
    SUCCEED();
}

TEST_CASE("A kernel is selected by name in any letter case, and an unknown name changes nothing")
{
    CHECK(simd::select_kernel("PORTABLE"));
    CHECK_FALSE(simd::select_kernel("abacus"));
    CHECK(simd::active_kernel.name == "portable"s);
    CHECK(simd::select_kernel("auto"));
    CHECK(simd::active_kernel.name == std::string((*simd::available_kernels().begin())->name));
}
