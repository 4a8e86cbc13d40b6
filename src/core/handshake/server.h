// The server's side of the opening handshake: RFC 6455 section 4.2.
#pragma once

#include "accept_value.h"
#include "extra_fields.h"
#include "head_reader.h"
#include "head_writer.h"
#include "status.h"

namespace wsframe::handshake {

/// Drives a Connection while it is Connecting. The origin patterns in `options` must outlive it.
template <class Host>
class Server {
public:
    using Buffer = typename Host::Buffer;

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
        HeadWriter answer(connection_.output());
        answer.line("HTTP/1.1 101 Switching Protocols");
        answer.upgrade_fields();
        answer.line("Sec-WebSocket-Accept: ", AcceptValue::of<Host>(facts_.key).view());
        answer.negotiation_fields(subprotocol, facts_.deflate ? deflate::Answer(*facts_.deflate).view() : "");
        answer.line(extra.lines());
        if (answer.finish()) {
            connection_.open(facts_.deflate);
        } else {
            fail(Fault::OutOfMemory);
        }
    }

    /// `status` is a rejection status.
    void reject(uint16_t status, std::string_view body, const ExtraFields<Host> &extra)
    {
        HeadWriter answer = begin_refusal(status);
        answer.add(extra.lines());
        if (!end_refusal(answer, extra.has_content_type(), body, "")) {
            fail(Fault::OutOfMemory);
        }
    }

    bool has_request() const { return has_request_; }
    const Buffer &head() const { return reader_.head(); }
    Fault fault() const { return fault_; }

private:
    void fail(Fault fault)
    {
        const FaultInfo &info = describe(fault);
        fault_ = fault;
        HeadWriter answer = begin_refusal(info.status);
        // A 405 or 426 must say what would work: RFC 9110 sections 15.5.6 and 15.5.22, RFC 6455 section 4.4.
        if (info.status == 405) {
            answer.line("Allow: GET");
        } else if (info.status == 426) {
            answer.upgrade_fields();
            answer.version_field();
        }
        end_refusal(answer, false, info.description, ".\n");
    }

    HeadWriter<Buffer> begin_refusal(uint16_t status)
    {
        connection_.abandon();
        HeadWriter answer(connection_.output());
        answer.line("HTTP/1.1 ", Decimal(status).view(), " ", reason_phrase(status));
        return answer;
    }

    bool end_refusal(HeadWriter<Buffer> &answer, bool has_type, std::string_view body, std::string_view body_end)
    {
        // So that no browser takes the body for a page.
        if (!has_type) {
            answer.line("Content-Type: text/plain; charset=utf-8");
        }
        answer.line("Connection: close");
        answer.line("Content-Length: ", Decimal(body.size() + body_end.size()).view());
        answer.line();
        // RFC 9110 section 9.3.2.
        if (start_line_of(head().view(), HeadKind::Request).method != "HEAD") {
            answer.add(body, body_end);
        }
        return answer.finish();
    }

    Connection<Host> &connection_;
    Options options_;
    HeadReader<Host> reader_;
    RequestFacts facts_{};
    Fault fault_ = Fault::None;
    bool has_request_ = false;
};

} // namespace wsframe::handshake
