#include "opening.h"

#include "src/core/handshake/client.h"
#include "src/core/handshake/server.h"

#include <ostream>
#include <tuple>

namespace wsframe::test {
namespace {

using Extra = handshake::ExtraFields<Host>;

/// A caller gives up when its fields do not fit. These are written before memory runs short.
Extra extra_fields(Extra::Place place, const FieldList &fields)
{
    const size_t first_refused = std::exchange(heap.first_refused, SIZE_MAX);
    const size_t requests = heap.requests;
    Extra extra(place);
    for (const auto &[name, value] : fields) {
        extra.add(name, value);
    }
    heap.first_refused = first_refused;
    heap.requests = requests;
    return extra;
}

/// Calls `step` after each read while the connection is Connecting, as a host does.
template <class Side, class Step>
Opening drive(Endpoint &endpoint, const Side &side, std::string_view bytes, const Reads &reads, bool ends_input,
              Step step)
{
    while (endpoint->state() == State::Connecting && !bytes.empty()) {
        endpoint.receive(take_front(bytes, reads()));
        step();
    }
    if (endpoint->state() == State::Connecting && ends_input) {
        endpoint->receive_eof();
        step();
    }
    Opening opening;
    opening.fault = side.fault();
    opening.state = endpoint->state();
    opening.written = endpoint.take_output();
    if (opening.state != State::Connecting) {
        opening.head = side.head().view();
    }
    if (const auto &agreed = endpoint->settings().deflate) {
        opening.deflate = deflate::Answer(*agreed).view();
    }
    opening.frames = endpoint.feed(bytes, reads);
    return opening;
}

} // namespace

bool Opening::operator==(const Opening &other) const
{
    return std::tie(fault, state, head, written, deflate, frames) ==
           std::tie(other.fault, other.state, other.head, other.written, other.deflate, other.frames);
}

std::ostream &operator<<(std::ostream &stream, const Opening &opening)
{
    return stream << "fault \"" << describe(opening.fault).description << "\", state "
                  << static_cast<int>(opening.state) << ", " << opening.frames.size() << " frames, read:\n"
                  << opening.head << "written:\n"
                  << opening.written;
}

Opening ServerSide::run(std::string_view bytes, const Reads &reads) const
{
    Endpoint endpoint(Role::Server, options);
    handshake::Server<Host> server(endpoint.core(), options);
    return drive(endpoint, server, bytes, reads, ends_input, [&] {
        if (!server.read_request()) {
            return;
        }
        Extra extra = extra_fields(status == 101 ? Extra::Place::Acceptance : Extra::Place::Rejection, fields);
        if (status == 101) {
            const bool offered = handshake::offers_subprotocol(server.head().view(), subprotocol);
            server.accept(offered ? subprotocol : "", extra);
        } else {
            server.reject(status, body, extra);
        }
        extra.clear();
    });
}

Opening ClientSide::run(std::string_view bytes, const Reads &reads) const
{
    Endpoint endpoint(Role::Client, options);
    handshake::Client<Host> client(endpoint.core(), options);
    for (const std::string &name : subprotocols) {
        client.offer_subprotocol(name);
    }
    Extra extra = extra_fields(Extra::Place::Request, fields);
    client.request(handshake::parse_url(url).value(), extra);
    extra.clear();
    return drive(endpoint, client, bytes, reads, ends_input, [&] { client.read_response(); });
}

} // namespace wsframe::test
