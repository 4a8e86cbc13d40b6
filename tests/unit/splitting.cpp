// However a stream is split, the result is the reference receiver's.

#include "test.h"

TEST_CASE("A stream that is cut in two at any byte decodes as the whole does")
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Samples samples(seed);
        const Setup setup = samples.setup();
        const std::string stream = wire_of(samples.traffic(setup, 8), peer_of(setup.role));
        const Outcome expected = expected_outcome(setup, stream);
        CAPTURE(seed);
        REQUIRE(expected.violation == Violation::None);
        for (size_t cut = 0; cut <= stream.size(); cut++) {
            CAPTURE(cut);
            REQUIRE(decode(setup, stream, cut_at(cut)) == expected);
        }
    }
}

TEST_CASE("A stream that ends at any byte delivers all that is whole")
{
    for (uint64_t seed = 30; seed < 45; seed++) {
        Samples samples(seed);
        const Setup setup = samples.setup();
        for (std::string stream = wire_of(samples.traffic(setup, 7), peer_of(setup.role)); !stream.empty();) {
            stream.pop_back();
            CAPTURE(seed, stream.size());
            REQUIRE(decode(setup, stream) == expected_outcome(setup, stream));
        }
    }
}

TEST_CASE("Valid, damaged and oversized traffic decodes alike on every kernel and in any reads")
{
    const simd::Kernels kernels = simd::available_kernels();
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Samples samples(seed);
        simd::select_kernel(kernels.begin()[seed % kernels.count]->name);
        Setup setup = samples.setup();
        std::string stream = wire_of(samples.traffic(setup, seed % 16 == 0 ? 17 : 12), peer_of(setup.role));
        if (samples.one_in(2)) {
            const size_t at = samples.below(stream.size());
            stream[at] = static_cast<char>(stream[at] ^ 1 << samples.below(8));
        }
        if (samples.one_in(4)) {
            setup.options.max_message_size = samples.size(12);
        }
        CAPTURE(seed);
        const Outcome expected = expected_outcome(setup, stream);
        REQUIRE(decode(setup, stream) == expected);
        REQUIRE(decode(setup, stream, samples.reads(13)) == expected);
        REQUIRE(decode(setup, stream, reads_of(stream.size() < 5000 ? 1 : 1460)) == expected);
    }
}
