// Outgoing compressed messages: RFC 7692 sections 7.2.1 and 8.

#include "oracle/zlib_peer.h"
#include "support/guarded.h"
#include "test.h"

namespace {

Frame sent(Endpoint &endpoint, const Frame &frame, bool may_compress = true)
{
    endpoint.send(frame, may_compress);
    return endpoint.take_frames().at(0);
}

} // namespace

TEST_CASE("zlib reads all that is sent within the agreed window, in every takeover mode")
{
    const deflate::Direction direction{GENERATE(true, false), static_cast<uint8_t>(GENERATE(range(8, 16)))};
    const Role role = direction.window_bits() % 2 == 0 ? Role::Server : Role::Client;
    CAPTURE(direction.no_context_takeover, int{direction.window_bits()});
    Samples samples(direction.window_bits());
    const std::string source = samples.repetitive_text(70000);
    Endpoint endpoint(compressing(role, direction));
    Frames messages;
    for (int round = 0; round < 60; round++) {
        const size_t size = round < 2 ? source.size() : samples.size(13);
        const bool noise = round == 1 || samples.one_in(5);
        messages.push_back({0x82, noise ? samples.bytes(size) : source.substr(samples.below(100), size)});
        for (const Frame &frame : samples.fragments(0x02, messages.back().payload)) {
            endpoint.send(frame, !samples.one_in(8));
        }
    }
    CHECK(inflate_messages(endpoint.take_frames(), direction) == messages);
}

TEST_CASE("The check of the window notices a match that goes too far back")
{
    const std::string text = Samples(1).bytes(300);
    const Frames frames = {{0xc2, ZlibSender().compress(text + text)}};
    CHECK_NOTHROW(inflate_messages(frames, {true, 9}));
    CHECK_THROWS(inflate_messages(frames, {true, 8}));
}

TEST_CASE("Compressible messages shrink, and tiny, incompressible and secret ones go as they are")
{
    Endpoint endpoint(compressing(each_role(), {GENERATE(true, false)}));
    const Frame text{0x81, Samples(1).repetitive_text(GENERATE(200, 20000))};
    const Frame compressed = sent(endpoint, text);
    CHECK(compressed.first == 0xc1);
    CHECK(compressed.payload.size() < text.payload.size());

    CHECK(sent(endpoint, text, false) == text);
    for (const Frame &frame : {Frame{0x81, ""}, Frame{0x81, "aaaa"}, Frame{0x82, Samples(2).bytes(5000)},
                               Frame{0x89, std::string(125, 'a')}}) {
        CHECK(sent(endpoint, frame) == frame);
    }
}

TEST_CASE("A sender keeps its context only if both the option and the agreement allow it")
{
    const bool agreed = GENERATE(true, false);
    Setup setup = compressing(each_role(), {!agreed});
    setup.options.context_takeover = GENERATE(true, false);
    Endpoint endpoint(setup);
    const Frame text{0x81, Samples(1).repetitive_text(2000)};
    const size_t first = sent(endpoint, text).payload.size();
    CHECK((sent(endpoint, text).payload.size() < first / 4) == (agreed && setup.options.context_takeover));
}

TEST_CASE("A secret fragment is stored as it is, and does not shorten what follows")
{
    Endpoint server(compressing(Role::Server));
    const std::string secret = Samples(1).bytes(100);
    CHECK(sent(server, {0x02, std::string(100, 'a')}).first == 0x42);
    CHECK_THAT(sent(server, {0x00, secret}, false).payload, Catch::Matchers::EndsWith(secret));
    CHECK(sent(server, {0x80, secret}).payload.size() >= secret.size());
}

TEST_CASE("Each side compresses by its own parameters")
{
    const Role role = each_role();
    Setup setup = compressing(role);
    (role == Role::Server ? setup.deflate->server : setup.deflate->client) = {true, 9};
    Endpoint endpoint(setup);
    const Frame text{0x81, Samples(1).repetitive_text(8000)};
    CHECK(inflate_messages({sent(endpoint, text), sent(endpoint, text)}, {true, 9}) == Frames{text, text});
    CHECK(deliver(setup, {{0xc1, hex("f248cdc9c90700")}, {0xc1, hex("f200110000")}}).frames.size() == 2);
}

TEST_CASE("The shared compressor stays inside its buffers, and ends in a flush or declines")
{
    const Guarded in(5000);
    const Guarded out(5000);
    Samples samples(1);
    size_t declined = 0;
    for (size_t size = 1; size < 1500; size++) {
        // Mostly noise, so that the output is near the size of the room.
        const size_t run = samples.below(std::min<size_t>(size, 100));
        std::string text = std::string(run, samples.one_in(2) ? '\0' : 'a') + samples.bytes(size - run);
        text += samples.one_in(2) ? hex("0000ffff") : "";
        const size_t room = text.size() + 4;
        char *to = out.at_end(std::string(room, '#'));
        const std::string_view from(size % 2 == 0 ? in.at_end(text) : in.at_start(text), text.size());
        CAPTURE(size);
        if (const std::optional<size_t> written = Host::workspace().shared_deflater(15)->deflate(from, to, room)) {
            REQUIRE(std::string(to + *written - 4, 4) == hex("0000ffff"));
            REQUIRE(inflate_messages({{0xc2, std::string(to, *written - 4)}}, {}) == Frames{{0x82, text}});
        } else {
            declined++;
        }
    }
    CHECK(declined > 100);
    CHECK(declined < 1400);
}
