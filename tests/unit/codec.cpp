// One frame alone: RFC 6455 sections 5.2, 5.3 and 5.7.

#include "test.h"

namespace {

Violation parse(std::string_view bytes, Frame &frame)
{
    Header header;
    if (const Violation violation = split_frame(bytes, header); failed(violation)) {
        return violation;
    }
    frame = {header.kind.bits, std::string(bytes.size(), '\0')};
    return read_payload(frame.payload.data(), header, bytes);
}

Violation parse(std::string_view bytes)
{
    Frame frame;
    return parse(bytes, frame);
}

Violation write(const Frame &frame, const std::string &key, std::string &bytes)
{
    const Header header{
        {frame.first}, !key.empty(), {key.empty() ? 0 : load<uint32_t>(key.data())}, frame.payload.size()};
    bytes.assign(header.size() + frame.payload.size(), '\0');
    return write_frame(bytes.data(), header, frame.payload, false);
}

void check_both_ways(const std::string &bytes, const Frame &frame, const std::string &key = "")
{
    Frame parsed;
    std::string written;
    CHECK(parse(bytes, parsed) == Violation::None);
    CHECK(parsed == frame);
    CHECK(write(frame, key, written) == Violation::None);
    CHECK(written == bytes);
}

} // namespace

TEST_CASE("The examples of RFC 6455 section 5.7 are read and written byte for byte")
{
    const std::string key = hex("37 fa 21 3d");
    const std::string data = Samples(1).bytes(65536);
    check_both_ways(hex("81 05 48 65 6c 6c 6f"), {0x81, "Hello"});
    check_both_ways(hex("81 85 37 fa 21 3d 7f 9f 4d 51 58"), {0x81, "Hello"}, key);
    check_both_ways(hex("01 03 48 65 6c"), {0x01, "Hel"});
    check_both_ways(hex("80 02 6c 6f"), {0x80, "lo"});
    check_both_ways(hex("89 05 48 65 6c 6c 6f"), {0x89, "Hello"});
    check_both_ways(hex("8a 85 37 fa 21 3d 7f 9f 4d 51 58"), {0x8a, "Hello"}, key);
    check_both_ways(hex("82 7e 0100") + data.substr(0, 256), {0x82, data.substr(0, 256)});
    check_both_ways(hex("82 7f 0000000000010000") + data, {0x82, data});
}

TEST_CASE("A length takes its shortest form, in network byte order")
{
    const std::pair<uint64_t, const char *> forms[] = {
        {0, "82 00"},
        {125, "82 7d"},
        {126, "82 7e 007e"},
        {65535, "82 7e ffff"},
        {65536, "82 7f 0000000000010000"},
        {0x0102030405060708, "82 7f 0102030405060708"},
        {INT64_MAX, "82 7f 7fffffffffffffff"},
    };
    for (const auto &[length, digits] : forms) {
        const std::string expected = hex(digits);
        const Header header{{0x82}, false, {}, length};
        char written[Header::max_size];
        CHECK(std::string(written, header.encode(written)) == expected);
        CHECK(header.size() == expected.size());

        Header read;
        std::string_view bytes = expected;
        CHECK(read.decode(bytes) == Violation::None);
        CHECK(read.length == length);
        CHECK(bytes.empty());
    }
}

TEST_CASE("A frame that breaks a rule on its own is refused by name")
{
    const std::pair<const char *, Violation> cases[] = {
        {"81 7e 0001 41", Violation::NonMinimalLength},
        {"82 7e 007d", Violation::NonMinimalLength},
        {"82 7f 000000000000ffff", Violation::NonMinimalLength},
        {"82 7f 8000000000000000", Violation::InvalidLength},
        {"83 00", Violation::ReservedOpcode},
        {"8b 00", Violation::ReservedOpcode},
        {"09 00", Violation::FragmentedControlFrame},
        {"89 7e 007e", Violation::ControlFrameTooBig},
        {"88 01 03", Violation::InvalidClosePayload},
        {"88 02 03ed", Violation::InvalidCloseCode},
        {"88 03 03e8 ff", Violation::InvalidUtf8},
        {"81 01 c3", Violation::InvalidUtf8},
        {"81 81 80000000 41", Violation::InvalidUtf8},
        {"81 00 00", Violation::TrailingBytes},
        {"82 7f 0000000100000001 41", Violation::IncompleteFrame},
    };
    for (const auto &[digits, violation] : cases) {
        CAPTURE(digits);
        CHECK(parse(hex(digits)) == violation);
    }
}

TEST_CASE("Each proper prefix of a frame is incomplete")
{
    const std::string bytes = wire_of({{0x82, std::string(GENERATE(0, 125, 126, 65536), 'x')}}, each_role());
    for (size_t size = 0; size < std::min<size_t>(bytes.size(), 200); size++) {
        REQUIRE(parse(bytes.substr(0, size)) == Violation::IncompleteFrame);
    }
}

TEST_CASE("RSV bits, and text that is a fragment or compressed, are not judged in a lone frame")
{
    check_both_ways(hex("f2 00"), {0xf2, ""});
    check_both_ways(hex("01 01 c3"), {0x01, "\xc3"});
    check_both_ways(hex("80 01 a9"), {0x80, "\xa9"});
    check_both_ways(hex("c1 01 ff"), {0xc1, "\xff"});
}

TEST_CASE("A frame that could not be read cannot be written")
{
    std::string bytes;
    CHECK(write({0x83, ""}, "", bytes) == Violation::ReservedOpcode);
    CHECK(write({0x0a, ""}, "", bytes) == Violation::FragmentedControlFrame);
    CHECK(write({0x89, std::string(126, 'x')}, "", bytes) == Violation::ControlFrameTooBig);
    CHECK(write({0x88, hex("03ee")}, "mask", bytes) == Violation::InvalidCloseCode);
    CHECK(write({0x81, "\xff"}, hex("80808080"), bytes) == Violation::InvalidUtf8);
}
