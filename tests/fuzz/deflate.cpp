// Messages and fragments through our compressor, then through a zlib that holds them to the agreed window.

#include "fuzz.h"

void wsframe::test::fuzz(const FuzzInput &input)
{
    const deflate::Direction direction{input.flag(1), static_cast<uint8_t>(8 + input.dial % 8)};
    Setup setup{input.flag(0) ? Role::Server : Role::Client, {}, {{direction, direction}}};
    setup.options.context_takeover = true;
    Endpoint sender(setup);

    // The first byte of a part says whether it ends its message, and whether it may be compressed.
    Frames messages;
    bool in_message = false;
    const std::vector<std::string> parts = parts_of(input.bytes);
    for (const std::string &part : parts) {
        const bool last = (part[0] & 1) == 0 || &part == &parts.back();
        const auto first = static_cast<uint8_t>((last ? 0x80 : 0) | (in_message ? 0 : 2));
        expect(sender.send({first, part}, (part[0] & 2) == 0).queued, "a valid frame is queued");
        if (!in_message) {
            messages.push_back({0x82, ""});
        }
        messages.back().payload += part;
        in_message = !last;
    }
    expect(inflate_messages(sender.take_frames(), direction) == messages, "zlib reads what was sent");
}
