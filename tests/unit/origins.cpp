// Which web pages may connect: RFC 6455 section 10.2.

#include "test.h"

using handshake::OriginPolicy;

TEST_CASE("By default an origin must have the name in Host, with any scheme and port")
{
    for (const char *origin : {"http://example.com", "https://Example.COM:8443"}) {
        CHECK(OriginPolicy().allows(origin, "example.com"));
    }
    for (const char *origin : {"", "null", "example.com", "https://a.example.com", "https://example.com.org",
                               "https://example.com@a.org", "https://a.org/example.com", "https://example.com/path"}) {
        CAPTURE(origin);
        CHECK_FALSE(OriginPolicy().allows(origin, "example.com"));
    }
}

TEST_CASE("A pattern constrains the parts of an origin that it names")
{
    const std::tuple<std::string_view, const char *, bool> cases[] = {
        {"*", "null", true},
        {"null", "null", true},
        {"null", "http://null", false},
        {"a.org", "https://A.org:1", true},
        {"a.org", "https://b.a.org", false},
        {"a.org", "https://example.com", false},
        {"a.org:443", "https://a.org", true},
        {"a.org:443", "http://a.org", false},
        {"https://a.org/", "https://a.org:443", true},
        {"https://a.org", "http://a.org:443", false},
        {"https://a.org", "https://a.org:8443", false},
        {"*.a.org", "https://c.b.a.org", true},
        {"*.a.org", "https://a.org", false},
        {"*.a.org", "https://.a.org", false},
        {"*.a.org", "https://ba.org", false},
        {"*.a.org", "https://b.a.org.com", false},
        {"http://[::1]:3000", "http://[::1]:3000", true},
        {"file://", "file://", true},
    };
    for (const auto &[pattern, origin, allowed] : cases) {
        CAPTURE(pattern, origin);
        const std::string_view patterns[] = {"other.net", pattern};
        CHECK(handshake::is_origin_pattern(pattern));
        CHECK(OriginPolicy{false, patterns, 2}.allows(origin, "example.com") == allowed);
    }
    CHECK_FALSE(OriginPolicy{false}.allows("https://example.com", "example.com"));
}

TEST_CASE("A pattern that could never mean what its author hopes is refused")
{
    for (const char *pattern : {"", "a.org/path", "a.org,b.org", "a.org b.org", "*a.org", "a.*.org", "https://*"}) {
        CAPTURE(pattern);
        CHECK_FALSE(handshake::is_origin_pattern(pattern));
    }
}
