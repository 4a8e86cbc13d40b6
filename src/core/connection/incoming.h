// What the decoder delivers.
#pragma once

#include "../frame/codec.h"
#include "../host.h"

namespace wsframe {

/// A whole message, a fragment or a control frame. The receiver owns the payload.
template <class Buffer>
struct Incoming {
    FrameKind kind;
    Buffer payload;
};

/// With neither member set, more bytes are needed.
struct ReadResult {
    Violation violation = Violation::None;
    bool has_frame = false;
};

/// Delivers an uncompressed, unfragmented frame whose payload is all there.
template <class Buffer>
WSFRAME_INLINE ReadResult read_whole(const Header &header, std::string_view payload, Incoming<Buffer> &frame)
{
    Buffer unmasked;
    char *out = unmasked.reserve(payload.size(), Claim::Passing);
    if (out == nullptr) {
        return {Violation::OutOfMemory};
    }
    unmasked.commit(payload.size());
    if (const Violation violation = read_payload(out, header, payload); failed(violation)) {
        unmasked.clear();
        return {violation};
    }
    frame = {header.kind, unmasked};
    return {Violation::None, true};
}

} // namespace wsframe
