// Frames from a stream of bytes: a straight path for a whole frame, and the Assembler for all else.
#pragma once

#include "assembler.h"

namespace wsframe {

template <class Host>
class Reader {
public:
    using Buffer = typename Host::Buffer;

    Reader() = default;
    Reader(const Reader &) = delete;
    Reader &operator=(const Reader &) = delete;
    ~Reader() { release(); }

    /// Reads from the front of `bytes`. Unless it returns a frame or a violation, it has read them all.
    WSFRAME_INLINE ReadResult read(const Settings &settings, std::string_view &bytes, Incoming<Buffer> &frame)
    {
        if (assembler_ == nullptr && Header::is_whole(bytes)) {
            std::string_view rest = bytes;
            Header header;
            if (!failed(settings.check_start(rest.data(), false)) && !failed(header.decode(rest)) &&
                header.kind.fin() && !header.kind.compressed() && header.length <= rest.size() &&
                header.length <= settings.max_message_size) {
                const std::string_view payload = take_front(rest, header.length);
                bytes = rest;
                return read_whole(header, payload, frame);
            }
        }
        // Copies, so that the straight path keeps its values in registers.
        std::string_view rest = bytes;
        Incoming<Buffer> assembled;
        const ReadResult result = assemble(settings, rest, assembled);
        bytes = rest;
        frame = assembled;
        return result;
    }

    bool between_messages() const { return assembler_ == nullptr; }

    void release()
    {
        drop_assembler();
        history_.release();
    }

private:
    WSFRAME_NOINLINE ReadResult assemble(const Settings &settings, std::string_view &bytes, Incoming<Buffer> &frame)
    {
        if (assembler_ == nullptr) {
            assembler_ = Host::template create<Assembler<Host>>(settings, history_);
        }
        const ReadResult result = assembler_->read(bytes, frame);
        if (assembler_->idle()) {
            drop_assembler();
        }
        return result;
    }

    void drop_assembler()
    {
        if (assembler_ != nullptr) {
            Host::destroy(std::exchange(assembler_, nullptr));
        }
    }

    Assembler<Host> *assembler_ = nullptr;
    deflate::History<Host> history_;
};

} // namespace wsframe
