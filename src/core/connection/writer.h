// Frames into the output queue: checked, compressed and masked as the connection requires.
#pragma once

#include "../deflate/compressor.h"
#include "../frame/codec.h"
#include "../simd/utf8_validator.h"
#include "settings.h"
#include "wire_cache.h"

namespace wsframe {

struct Outgoing {
    FrameKind kind;
    std::string_view payload;
    bool known_utf8 = false;
    bool may_compress = true;
};

/// A write that fails queues nothing.
template <class Host>
class Writer {
public:
    using Buffer = typename Host::Buffer;

    Writer() = default;
    Writer(const Writer &) = delete;
    Writer &operator=(const Writer &) = delete;
    ~Writer() { output_.clear(); }

    WSFRAME_INLINE Violation write(const Settings &settings, const Outgoing &frame, WireCache<Host> *cache)
    {
        if (frame.kind.has(FrameKind::rsv_bits)) {
            return Violation::ReservedBits;
        }
        // Before the compressor or the order of fragments takes note of the frame.
        if (const Violation violation = check_shape(frame.kind, frame.payload.size()); failed(violation)) {
            return violation;
        }
        if (const Violation violation = check_sequence(frame.kind, in_message()); failed(violation)) {
            return violation;
        }
        if (frame.kind.is_control()) {
            return write_control(settings, frame);
        }
        if (in_message() || !frame.kind.fin()) {
            return write_fragment(settings, frame);
        }
        // A client masks each frame with a key of its own, so only a server's bytes can be shared.
        if (settings.role != Role::Server) {
            cache = nullptr;
        }
        if (frame.may_compress && settings.deflate &&
            deflate::Compressor<Host>::is_worthwhile(frame.payload.size(), settings.sending())) {
            return write_compressed(settings, frame, cache);
        }
        // Behind other output, writing the frame again costs no more than copying it.
        if (cache == nullptr || !output_.empty()) {
            return put(output_, settings, frame);
        }
        Buffer &wire = cache->plain();
        const Violation violation = wire.empty() ? put(wire, settings, frame) : Violation::None;
        return failed(violation) ? violation : enqueue(wire);
    }

    Buffer &output() { return output_; }
    const Buffer &output() const { return output_; }

    void release_compressor() { compressor_.release(); }

private:
    bool in_message() const { return message_opcode_ != Opcode::Continuation; }

    static WSFRAME_INLINE Violation put(Buffer &to, const Settings &settings, const Outgoing &frame)
    {
        const bool masked = settings.role == Role::Client;
        const Header header{frame.kind, masked, masked ? Host::masking_key() : MaskingKey{}, frame.payload.size()};
        const size_t size = header.size() + frame.payload.size();
        char *out = to.reserve(size, Claim::Passing);
        if (out == nullptr) {
            return Violation::OutOfMemory;
        }
        const Violation violation = write_frame(out, header, frame.payload, frame.known_utf8);
        if (!failed(violation)) {
            to.commit(size);
        } else if (to.empty()) {
            to.clear();
        }
        return violation;
    }

    WSFRAME_INLINE Violation enqueue(const Buffer &wire)
    {
        if (output_.empty()) {
            output_.share(wire);
            return Violation::None;
        }
        return append(output_, Claim::Passing, wire.view()) ? Violation::None : Violation::OutOfMemory;
    }

    WSFRAME_NOINLINE Violation write_control(const Settings &settings, Outgoing frame)
    {
        return put(output_, settings, frame);
    }

    WSFRAME_NOINLINE Violation write_compressed(const Settings &settings, Outgoing message, WireCache<Host> *cache)
    {
        const deflate::Direction direction = settings.sending();
        if (cache == nullptr || !direction.no_context_takeover) {
            return put_compressed(output_, settings, message);
        }
        Buffer &wire = cache->compressed(direction.window_bits());
        const Violation violation = wire.empty() ? put_compressed(wire, settings, message) : Violation::None;
        return failed(violation) ? violation : enqueue(wire);
    }

    Violation put_compressed(Buffer &to, const Settings &settings, Outgoing message)
    {
        if (message.kind.is_whole_text() && !message.known_utf8 && !simd::is_utf8(message.payload)) {
            return Violation::InvalidUtf8;
        }
        message.known_utf8 = true;
        Buffer compressed;
        if (compressor_.compress_message(compressed, message.payload, settings.sending())) {
            message = {message.kind.with(FrameKind::rsv1_bit, true), compressed.view()};
        }
        const Violation violation = put(to, settings, message);
        compressed.clear();
        return violation;
    }

    WSFRAME_NOINLINE Violation write_fragment(const Settings &settings, Outgoing fragment)
    {
        const bool first = !in_message();
        const bool last = fragment.kind.fin();
        const Opcode opcode = first ? fragment.kind.opcode() : message_opcode_;
        simd::Utf8Validator utf8 = utf8_;
        if (opcode == Opcode::Text && (!utf8.check(fragment.payload) || (last && !utf8.complete()))) {
            return Violation::InvalidUtf8;
        }
        if (first) {
            message_compressed_ = fragment.may_compress && settings.deflate;
        }
        Buffer compressed;
        Violation violation = Violation::OutOfMemory;
        if (!message_compressed_) {
            violation = put(output_, settings, fragment);
        } else if (compressor_.compress_fragment(compressed, fragment.payload, settings.sending(), last,
                                                 fragment.may_compress)) {
            violation = put(output_, settings, {fragment.kind.with(FrameKind::rsv1_bit, first), compressed.view()});
        }
        compressed.clear();
        utf8_ = utf8;
        message_opcode_ = last ? Opcode::Continuation : opcode;
        return violation;
    }

    Buffer output_;
    deflate::Compressor<Host> compressor_;
    Opcode message_opcode_ = Opcode::Continuation; ///< Of the fragmented message being sent.
    bool message_compressed_ = false;
    simd::Utf8Validator utf8_;
};

} // namespace wsframe
