// Offers and answers of permessage-deflate: RFC 7692 sections 5 and 7.1.

#include "oracle/http.h"
#include "test.h"

namespace {

const std::string name = "permessage-deflate";

std::string text_of(const std::optional<deflate::Parameters> &parameters)
{
    return parameters ? std::string(deflate::Answer(*parameters).view()) : "declined";
}

std::string answer_to(const std::string &offers, bool context_takeover = true)
{
    Options options;
    options.context_takeover = context_takeover;
    return text_of(deflate::negotiate(offers, options));
}

const char *const invalid_parameters[] = {
    "; unknown",
    "; server_no_context_takeover=1",
    "; client_no_context_takeover=\"\"",
    "; server_no_context_takeover; server_no_context_takeover",
    "; client_max_window_bits=9; client_max_window_bits=9",
    "; server_max_window_bits",
    "; server_max_window_bits=7",
    "; server_max_window_bits=16",
    "; server_max_window_bits=08",
    "; server_max_window_bits=150",
    "; client_max_window_bits=",
    "; client_max_window_bits=\"9 \"",
    "; client_max_window_bits=9 9",
    ";",
    " x",
    "x",
};

} // namespace

TEST_CASE("By default a server says that it keeps no context, and asks for a small window where it may")
{
    CHECK(answer_to(name, false) == name + "; server_no_context_takeover");
    CHECK(answer_to(name + "; client_max_window_bits", false) ==
          name + "; server_no_context_takeover; client_max_window_bits=12");
    CHECK(answer_to(name) == name);
    CHECK(answer_to(name + "; client_max_window_bits=9") == name + "; client_max_window_bits=9");
}

TEST_CASE("Every valid offer gets an answer that section 7.1 allows, and that a client reads back")
{
    const bool context_takeover = GENERATE(true, false);
    for (int number = 0; number < 4 * 9 * 10; number++) {
        const int server_bits = 7 + number / 4 % 9;
        const int client_bits = 6 + number / 36;
        std::string offer = name;
        offer += (number & 1) != 0 ? "; server_no_context_takeover" : "";
        offer += (number & 2) != 0 ? "; client_no_context_takeover" : "";
        offer += server_bits > 7 ? "; server_max_window_bits=" + std::to_string(server_bits) : "";
        offer += client_bits > 6 ? "; client_max_window_bits" : "";
        offer += client_bits > 7 ? "=" + std::to_string(client_bits) : "";
        const std::string answer = answer_to(offer, context_takeover);
        CAPTURE(offer, answer);
        const DeflateTerms terms = valid_answer(answer).value();
        REQUIRE(answers(terms, first_valid_offer(offer).value()));
        REQUIRE(terms.client_no_context_takeover == ((number & 2) != 0));
        REQUIRE(text_of(deflate::parse_answer(answer)) == answer);
    }
}

TEST_CASE("Values may be quoted and escaped, and white space may surround separators")
{
    for (const char *parameter : {";server_max_window_bits=10", " \t; server_max_window_bits = \"10\" ",
                                  R"(; server_max_window_bits="\1\0", )"}) {
        CHECK(answer_to(name + parameter) == name + "; server_max_window_bits=10");
    }
}

TEST_CASE("An offer with an unknown, repeated or invalid parameter is declined, and the next one is tried")
{
    for (const char *parameters : invalid_parameters) {
        CAPTURE(parameters);
        const std::string offer = name + parameters;
        CHECK(answer_to(offer) == "declined");
        CHECK(answer_to(offer + ", permessage-deflate; server_max_window_bits=11, permessage-deflate") ==
              name + "; server_max_window_bits=11");
    }
}

TEST_CASE("Other extensions are passed over, and a comma in quotes separates nothing")
{
    CHECK(answer_to("") == "declined");
    CHECK(answer_to("x-webkit-deflate-frame") == "declined");
    CHECK(answer_to(", mux; a=b,, =, " + name) == name);
    CHECK(answer_to("x; a=\"\\\", " + name + ", \"") == "declined");
    CHECK(answer_to("x y=\"\\\", " + name + ", \"") == "declined");
}

TEST_CASE("A client refuses an answer that is invalid, names another extension, or names two")
{
    for (const char *parameters : invalid_parameters) {
        CAPTURE(parameters);
        CHECK_FALSE(deflate::parse_answer(name + parameters));
    }
    for (const char *answer : {"", "mux", "permessage-deflate; client_max_window_bits", "permessage-deflate, mux",
                               "permessage-deflate, permessage-deflate"}) {
        CAPTURE(answer);
        CHECK_FALSE(deflate::parse_answer(answer));
    }
}
