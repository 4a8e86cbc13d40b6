// A Sec-WebSocket-Extensions value, as an offer and as an answer, against the reference parser.

#include "../unit/oracle/http.h"
#include "fuzz.h"

namespace wsframe::test {
namespace {

bool same(const deflate::Parameters &ours, const DeflateTerms &terms)
{
    return ours.server.no_context_takeover == terms.server_no_context_takeover &&
           ours.client.no_context_takeover == terms.client_no_context_takeover &&
           ours.server.stated_window_bits == terms.server_max_window_bits &&
           ours.client.stated_window_bits == terms.client_max_window_bits;
}

} // namespace

void fuzz(const FuzzInput &input)
{
    Options options;
    options.context_takeover = input.flag(0);
    const std::optional<DeflateTerms> offer = first_valid_offer(input.bytes);
    const std::optional<deflate::Parameters> agreed = deflate::negotiate(input.bytes, options);
    expect(agreed.has_value() == offer.has_value(), "a server agrees exactly when an offer is valid");
    if (agreed) {
        const std::optional<DeflateTerms> written = valid_answer(deflate::Answer(*agreed).view());
        expect(written && same(*agreed, *written), "the answer states what was agreed");
        expect(answers(*written, *offer), "the answer fits the first valid offer");
    }

    const std::optional<DeflateTerms> answer = valid_answer(input.bytes);
    const std::optional<deflate::Parameters> read = deflate::parse_answer(input.bytes);
    expect(read.has_value() == answer.has_value(), "a client takes exactly the valid answers");
    expect(!read || same(*read, *answer), "a client reads an answer's parameters");
}

} // namespace wsframe::test
