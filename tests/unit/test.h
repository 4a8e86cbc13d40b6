// What every test file begins with.
#pragma once

#include "support/endpoint.h"
#include "support/samples.h"

#define CATCH_CONFIG_FAST_COMPILE
// Debian 12 has Catch2 2; later releases have 3.
#if __has_include(<catch2/catch.hpp>)
#include <catch2/catch.hpp>
#else
#include <catch2/catch_all.hpp>
#endif

using namespace wsframe;
using namespace wsframe::test;
using namespace std::string_literals;

template <>
struct Catch::StringMaker<Violation> {
    static std::string convert(Violation violation) { return describe(violation).name; }
};

inline Role each_role() { return GENERATE(Role::Server, Role::Client); }

/// An open connection that has agreed on permessage-deflate, with the same terms in both directions.
inline Setup compressing(Role role, deflate::Direction direction = {})
{
    Setup setup{role, {}, {{direction, direction}}};
    setup.options.context_takeover = true;
    return setup;
}

/// What a new connection makes of these frames from its peer.
inline Outcome deliver(const Setup &setup, const Frames &frames, const Reads &reads = reads_of(SIZE_MAX))
{
    return decode(setup, wire_of(frames, peer_of(setup.role)), reads);
}
