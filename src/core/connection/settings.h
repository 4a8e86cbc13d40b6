// What is fixed for a connection once it is open, and the rules for incoming headers that follow from it.
#pragma once

#include "../deflate/parameters.h"
#include "../frame/header.h"

namespace wsframe {

struct Settings {
    size_t max_message_size;
    std::optional<deflate::Parameters> deflate;
    Role role;
    bool auto_reply : 1;
    bool reassemble : 1;
    bool context_takeover : 1;

    Settings(Role own_role, const Options &options)
        : max_message_size(options.max_message_size), role(own_role), auto_reply(options.auto_reply),
          reassemble(options.reassemble), context_takeover(options.context_takeover)
    {
    }

    /// A sender may always keep less context than was agreed.
    deflate::Direction sending() const
    {
        deflate::Direction direction = deflate->sent_by(role);
        direction.no_context_takeover |= !context_takeover;
        return direction;
    }

    deflate::Direction receiving() const { return deflate->received_by(role); }

    /// All that the first two bytes of an incoming frame can break.
    WSFRAME_INLINE Violation check_start(const char *start, bool in_message) const
    {
        const FrameKind kind = Header::kind_of(start);
        if (kind.has(FrameKind::rsv_bits) && !allows_rsv_bits(kind)) {
            return Violation::ReservedBits;
        }
        if (const Violation violation = check_shape(kind, Header::length_code(start)); failed(violation)) {
            return violation;
        }
        // RFC 6455 section 5.1.
        if (Header::is_masked(start) != (role == Role::Server)) {
            return role == Role::Server ? Violation::UnmaskedFrame : Violation::MaskedFrame;
        }
        return check_sequence(kind, in_message);
    }

private:
    /// RFC 7692 section 6: RSV1 alone, on the first frame of a message.
    bool allows_rsv_bits(FrameKind kind) const
    {
        return deflate && !kind.has(FrameKind::rsv2_bit | FrameKind::rsv3_bit) && !kind.is_control() &&
               kind.opcode() != Opcode::Continuation;
    }
};

} // namespace wsframe
