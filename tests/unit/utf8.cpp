// Text that arrives in pieces: RFC 6455 section 8.1 and RFC 3629.

#include "oracle/utf8.h"
#include "test.h"

TEST_CASE("The oracle agrees with the examples of RFC 3629 sections 7 and 10")
{
    CHECK(utf8_of(0x41) + utf8_of(0x2262) + utf8_of(0x391) + utf8_of(0x2e) == hex("41 e289a2 ce91 2e"));
    CHECK(utf8_of(0xfeff) + utf8_of(0x233b4) == hex("efbbbf f0a38eb4"));
    CHECK(judge_utf8(hex("ed959c eab5ad ec96b4")) == Text::Valid);
    CHECK(judge_utf8(hex("ed959c eab5")) == Text::Unfinished);
    CHECK(judge_utf8(hex("2f c0ae 2e 2f")) == Text::Invalid);
    CHECK(judge_utf8(hex("eda18c edbeb4")) == Text::Invalid);
}

TEST_CASE("Every Unicode scalar value is text, on every kernel")
{
    std::string text;
    for (char32_t code_point = 0; code_point <= 0x10ffff; code_point += code_point == 0xd7ff ? 0x801 : 1) {
        text += utf8_of(code_point);
    }
    const std::string stream = wire_of({{0x81, text}}, Role::Client);
    for (const simd::Kernel *kernel : simd::available_kernels()) {
        simd::select_kernel(kernel->name);
        CHECK(decode({Role::Server}, stream, reads_of(1459)).frames == Frames{{0x81, text}});
    }
}

TEST_CASE("A text message fails in the read that brings its first bad byte, at every phase of the mask")
{
    for (uint64_t seed = 0; seed < 4000; seed++) {
        Samples samples(seed);
        std::string text = samples.text(samples.below(100));
        while (judge_utf8(text) != Text::Invalid) {
            text += edge_byte(samples.below(edge_byte_count));
        }
        CAPTURE(seed);
        const std::string stream = wire_of({{0x81, text + "more"}}, Role::Client);
        const size_t bad = stream.size() - 5;
        const size_t cut = bad - samples.below(text.size());

        Endpoint before({Role::Server});
        before.feed(stream.substr(0, bad), samples.reads(6));
        REQUIRE(before->state() == State::Open);
        Endpoint through({Role::Server});
        through.feed(stream.substr(0, bad + 1), cut_at(cut));
        REQUIRE(through->violation() == Violation::InvalidUtf8);
    }
}
