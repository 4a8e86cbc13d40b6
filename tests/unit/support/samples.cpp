#include "samples.h"

#include "../oracle/utf8.h"
#include "../oracle/zlib_peer.h"

namespace wsframe::test {

size_t Samples::below(size_t limit)
{
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<size_t>((state_ >> 32) * limit >> 32);
}

std::string Samples::bytes(size_t size)
{
    std::string bytes(size, '\0');
    for (char &byte : bytes) {
        byte = static_cast<char>(below(256));
    }
    return bytes;
}

std::string Samples::text(size_t size, size_t rarity)
{
    constexpr std::pair<size_t, size_t> ranges[] = {
        {0x80, 0x7ff}, {0x800, 0xd7ff}, {0xe000, 0xffff}, {0x10000, 0x10ffff}, {0, 0x7f}};
    std::string text;
    while (text.size() < size) {
        const auto [first, last] = ranges[one_in(rarity) ? below(4) : 4];
        const size_t code_point = one_in(4) ? first + below(2) * (last - first) : first + below(last - first + 1);
        const std::string character = utf8_of(static_cast<char32_t>(code_point));
        text += text.size() + character.size() <= size ? character : "~";
    }
    return text;
}

std::string Samples::repetitive_text(size_t size)
{
    std::vector<std::string> words;
    std::string result;
    while (result.size() < size) {
        if (words.empty() || one_in(3)) {
            words.push_back(text(1 + below(12), 8));
        }
        const std::string &word = words[below(words.size())];
        result += result.size() + word.size() <= size ? word : " ";
    }
    return result;
}

Frames Samples::fragments(uint8_t first, std::string_view payload)
{
    Frames frames;
    while (one_in(2)) {
        frames.push_back({std::exchange(first, 0), std::string(take_front(payload, below(payload.size() + 2)))});
    }
    frames.push_back({static_cast<uint8_t>(first | 0x80), std::string(payload)});
    return frames;
}

Frames Samples::traffic(const Setup &setup, int size_bits)
{
    const deflate::Direction direction = setup.deflate.value_or(deflate::Parameters{}).received_by(setup.role);
    std::optional<ZlibSender> sender;
    if (setup.deflate) {
        sender.emplace(direction.window_bits(), static_cast<int>(below(10)));
    }
    const std::string source = repetitive_text(size(size_bits));
    Frames frames;
    for (size_t count = 1 + below(5); count > 0; count--) {
        uint8_t first = one_in(2) ? 1 : 2;
        std::string payload = one_in(2) ? source : text(size(size_bits));
        if (sender && !one_in(4)) {
            first |= 0x40;
            payload = sender->compress(payload);
            if (direction.no_context_takeover) {
                sender->forget();
            }
        }
        for (const Frame &frame : fragments(first, payload)) {
            if (one_in(4)) {
                frames.push_back({static_cast<uint8_t>(0x89 + below(2)), bytes(below(126))});
            }
            frames.push_back(frame);
        }
    }
    if (one_in(2)) {
        frames.push_back({0x88, "\x0f\xa0" + text(below(124))});
    }
    return frames;
}

Setup Samples::setup()
{
    Setup setup{one_in(2) ? Role::Server : Role::Client};
    setup.options.reassemble = !one_in(3);
    setup.options.auto_reply = !one_in(4);
    setup.options.context_takeover = true;
    if (one_in(2)) {
        const auto direction = [this] { return deflate::Direction{one_in(3), static_cast<uint8_t>(8 + below(8))}; };
        setup.deflate = {direction(), direction()};
    }
    return setup;
}

Reads Samples::reads(int bits)
{
    return [this, bits] { return size(bits); };
}

char edge_byte(size_t index)
{
    constexpr uint8_t edges[edge_byte_count] = {0x00, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf,
                                                0xe0, 0xe1, 0xec, 0xed, 0xee, 0xef, 0xf0, 0xf1, 0xf3, 0xf4, 0xf5, 0xff};
    return static_cast<char>(edges[index % edge_byte_count]);
}

} // namespace wsframe::test
