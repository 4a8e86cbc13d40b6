// The server's side of the opening handshake: RFC 6455 section 4.2.
#pragma once

#include "extra_fields.h"
#include "head_reader.h"
#include "http_text.h"

namespace wsframe::handshake {

/// Drives a Connection while it is Connecting. The origin patterns in `options` must outlive it.
template <class Host>
class Server {
public:
    Server(Connection<Host> &connection, const Options &options)
        : connection_(connection), options_(options), reader_(HeadKind::Request, options.max_handshake_size)
    {
    }

    /// True once: when a valid request has been read. An invalid one is answered here.
    bool read_request()
    {
        if (has_request_) {
            return false;
        }
        const Verdict verdict = reader_.read(
            connection_, [this](std::string_view bytes) { return check_request(bytes, options_, facts_); });
        if (verdict.fault != Fault::None) {
            fail(verdict.fault);
            return false;
        }
        has_request_ = verdict.reached();
        return has_request_;
    }

    /// `subprotocol` is empty, or one that the request offers.
    void accept(std::string_view subprotocol, const ExtraFields<Host> &extra)
    {
        const std::array<char, accept_size> accept = accept_for<Host>(facts_.key);
        auto &output = connection_.output();
        const bool chosen = !subprotocol.empty();
        const bool compressed = facts_.deflate.has_value();
        const deflate::Answer answer = compressed ? deflate::Answer(*facts_.deflate) : deflate::Answer();
        if (append(output, Claim::Passing,
                   {"HTTP/1.1 101 Switching Protocols\r\n",
                    upgrade_fields,
                    "Sec-WebSocket-Accept: ",
                    {accept.data(), accept.size()},
                    "\r\n",
                    when(chosen, protocol_field_name),
                    subprotocol,
                    when(chosen, "\r\n"),
                    when(compressed, extensions_field_name),
                    answer.view(),
                    when(compressed, "\r\n"),
                    extra.lines(),
                    "\r\n"})) {
            connection_.open(facts_.deflate);
        } else {
            fail(Fault::OutOfMemory);
        }
    }

    void reject(uint16_t status, std::string_view body, const ExtraFields<Host> &extra)
    {
        if (!answer(status, extra.lines(), !extra.has_content_type(), body, {})) {
            fail(Fault::OutOfMemory);
        }
    }

    bool has_request() const { return has_request_; }
    const typename Host::Buffer &head() const { return reader_.head(); }
    Fault fault() const { return fault_; }

private:
    void fail(Fault fault)
    {
        const FaultInfo &info = describe(fault);
        fault_ = fault;
        // A 405 or 426 must say what would work: RFC 9110 sections 15.5.6 and 15.5.22, RFC 6455 section 4.4.
        const std::string_view fields =
            info.status == 426 ? "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                               : when(info.status == 405, "Allow: GET\r\n");
        answer(info.status, fields, true, info.description, ".\n");
    }

    /// A body is marked as plain text unless the caller says otherwise, so that no browser takes it for a page.
    bool answer(uint16_t status, std::string_view fields, bool plain_text, std::string_view body,
                std::string_view body_end)
    {
        connection_.abandon();
        return append(connection_.output(), Claim::Passing,
                      {"HTTP/1.1 ", Decimal(status).view(), " ", reason_phrase(status), "\r\n", fields,
                       when(plain_text, "Content-Type: text/plain; charset=utf-8\r\n"),
                       "Connection: close\r\nContent-Length: ", Decimal(body.size() + body_end.size()).view(),
                       "\r\n\r\n", body, body_end});
    }

    Connection<Host> &connection_;
    Options options_;
    HeadReader<Host> reader_;
    RequestFacts facts_{};
    Fault fault_ = Fault::None;
    bool has_request_ = false;
};

} // namespace wsframe::handshake
