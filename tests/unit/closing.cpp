// Ping, Pong and the closing handshake: RFC 6455 sections 5.5 and 7.

#include "test.h"

namespace {

Frames hear(Endpoint &endpoint, const Frames &frames)
{
    return endpoint.feed(wire_of(frames, peer_of(endpoint->settings().role)));
}

} // namespace

TEST_CASE("The close codes of the RFC, the IANA registry and the private range are valid, and no others")
{
    std::vector<int> edges;
    for (int code = 0; code <= 65535; code++) {
        if (failed(check_close_payload(big_endian(code, 2))) == (edges.size() % 2 == 1)) {
            edges.push_back(code);
        }
    }
    CHECK(edges == std::vector<int>{1000, 1004, 1007, 1015, 3000, 5000});
}

TEST_CASE("A Ping is answered with its payload when it is read, and a Pong is not answered")
{
    const Role role = each_role();
    const std::string payload = Samples(1).bytes(125);
    Endpoint endpoint({role});
    endpoint.receive(wire_of({{0x81, "first"}, {0x89, payload}, {0x8a, "unasked"}}, peer_of(role)));
    endpoint.send(endpoint.next().value());
    CHECK(endpoint.feed("") == Frames{{0x89, payload}, {0x8a, "unasked"}});
    CHECK(endpoint.take_frames() == Frames{{0x81, "first"}, {0x8a, payload}});
}

TEST_CASE("The peer's Close is echoed by code, and ends reading and sending")
{
    Endpoint endpoint({each_role()});
    const auto [payload, code] =
        GENERATE(std::pair(""s, 1005), std::pair(hex("03e8"), 1000), std::pair(hex("1004") + "reason", 4100));
    CHECK(hear(endpoint, {{0x01, "unfinished"}, {0x88, payload}, {0x89, ""}, {0x83, ""}}) == Frames{{0x88, payload}});
    CHECK_FALSE(endpoint.send({0x81, "late"}).queued);
    CHECK(endpoint.take_frames() == Frames{{0x88, payload.substr(0, 2)}});
    endpoint->receive_eof();
    CHECK(endpoint->state() == State::Closed);
    CHECK(endpoint->close_code() == code);
    CHECK(endpoint->closed_by_peer());
    CHECK(endpoint->violation() == Violation::None);
}

TEST_CASE("After our Close nothing more is sent, and messages are read until the peer's Close")
{
    Endpoint endpoint({each_role()});
    CHECK(endpoint.close(1001, "bye").queued);
    CHECK(endpoint->state() == State::Closing);
    CHECK(endpoint->close_code() == 0);
    CHECK_FALSE(endpoint.close(1000).queued);
    CHECK_FALSE(endpoint.send({0x82, ""}).queued);

    const Frames rest = {{0x81, "in flight"}, {0x89, ""}, {0x88, hex("03e8")}};
    CHECK(hear(endpoint, rest) == rest);
    CHECK(endpoint.take_frames() == Frames{{0x88, hex("03e9") + "bye"}});
    CHECK(endpoint->state() == State::Closed);
    CHECK(endpoint->close_code() == 1000);
    CHECK_FALSE(endpoint->closed_by_peer());
}

TEST_CASE("A violation after our Close sends no second Close")
{
    Endpoint endpoint({each_role()});
    endpoint.close(1000);
    hear(endpoint, {{0x83, ""}});
    CHECK(endpoint.take_frames() == Frames{{0x88, hex("03e8")}});
    CHECK(endpoint->state() == State::Closed);
    CHECK(endpoint->close_code() == 1002);
}

TEST_CASE("Without automatic replies the caller answers, even after the end of input")
{
    Setup setup{each_role()};
    setup.options.auto_reply = false;
    Endpoint endpoint(setup);
    hear(endpoint, {{0x89, "?"}, {0x88, hex("03e9")}});
    endpoint->receive_eof();
    CHECK(endpoint.take_output().empty());
    CHECK(endpoint->state() == State::Closing);

    endpoint.send({0x81, "last"});
    endpoint.close(1000);
    CHECK(endpoint.take_frames() == Frames{{0x81, "last"}, {0x88, hex("03e8")}});
    CHECK(endpoint->state() == State::Closed);
    CHECK(endpoint->close_code() == 1001);
}

TEST_CASE("The end of input reads 1006, once the bytes before it have been read")
{
    const auto [tail, violation] =
        GENERATE(std::pair("", Violation::None), std::pair("81", Violation::UnexpectedEof),
                 std::pair("81 02 61", Violation::UnexpectedEof), std::pair("01 01 61", Violation::UnexpectedEof));
    Endpoint client({Role::Client});
    client.receive(hex("81 01 61") + hex(tail));
    client->receive_eof();
    CHECK(client->state() == State::Open);
    CHECK(client.feed(hex("81 01 62")) == Frames{{0x81, "a"}});
    CHECK(client->state() == State::Closed);
    CHECK(client->close_code() == 1006);
    CHECK(client->closed_by_peer());
    CHECK(client->violation() == violation);
    CHECK(client.take_output().empty());
}

TEST_CASE("A Close that may not be sent changes nothing")
{
    Endpoint endpoint({each_role()});
    for (const int64_t code : {-1LL, 999LL, 1005LL, 1006LL, 1015LL, 5000LL, 65536LL + 1000, (1LL << 32) + 1000}) {
        CHECK(endpoint.close(code).mistake == Violation::InvalidCloseCode);
    }
    CHECK(endpoint.close(1000, std::string(124, 'x')).mistake == Violation::ControlFrameTooBig);
    CHECK(endpoint.close(1000, "\xc3").mistake == Violation::InvalidUtf8);
    CHECK(endpoint.close(4999, std::string(123, 'x')).queued);
    CHECK(endpoint.take_frames() == Frames{{0x88, hex("1387") + std::string(123, 'x')}});
}

TEST_CASE("Each violation's description fits in a Close frame")
{
    for (const ViolationInfo &info : violations) {
        CHECK(ClosePayload().assign(1002, info.description) == Violation::None);
    }
}
