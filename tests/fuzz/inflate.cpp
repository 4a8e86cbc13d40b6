// Compressed messages, whole and split, against plain zlib.

#include "fuzz.h"

namespace wsframe::test {
namespace {

/// Empty stored blocks, enough to make any message long enough for ISA-L.
std::string padding()
{
    std::string blocks;
    while (blocks.size() < 4096) {
        blocks.append("\0\0\0\xff\xff", 5);
    }
    return blocks;
}

} // namespace

void fuzz(const FuzzInput &input)
{
    static const std::string empty_blocks = padding();
    const deflate::Direction direction{input.flag(1), static_cast<uint8_t>(8 + input.dial / 32)};
    Setup setup{input.flag(0) ? Role::Server : Role::Client, {}, {{direction, direction}}};
    setup.options.max_message_size = input.flag(2) ? 3000 : 100000;

    Frames messages;
    for (const std::string &part : parts_of(input.bytes)) {
        const bool padded = input.flag(4) && messages.size() < 4;
        messages.push_back({static_cast<uint8_t>(input.flag(3) ? 0xc1 : 0xc2), padded ? empty_blocks + part : part});
    }
    const std::string stream = wire_of(messages, peer_of(setup.role));
    const Outcome expected = expected_outcome(setup, stream);
    expect_outcome(decode(setup, stream), expected, "whole messages inflate as with zlib");
    expect_equal(decode(setup, stream, input.flag(4) ? reads_of(1000) : input.reads()), expected,
                 "split messages inflate as with zlib");
}

} // namespace wsframe::test
