// The end of what a peer has sent compressed, which its next message may refer to: RFC 7692 section 7.2.2.
#pragma once

#include "../host.h"
#include "parameters.h"

namespace wsframe::deflate {

template <class Host>
class History {
public:
    History() = default;
    History(const History &) = delete;
    History &operator=(const History &) = delete;
    ~History() { release(); }

    /// False when memory is short.
    bool remember(std::string_view text, Direction direction)
    {
        if (direction.no_context_takeover || text.empty()) {
            return true;
        }
        const size_t window = size_t{1} << direction.window_bits();
        text.remove_prefix(text.size() - std::min(text.size(), window));
        const size_t kept = std::min(bytes_.size(), window - text.size());
        if (kept < bytes_.size()) {
            std::memmove(bytes_.data(), bytes_.data() + bytes_.size() - kept, kept);
            bytes_.truncate(kept);
        }
        // No room ahead: an idle connection holds what it has received and no more.
        return bytes_.reserve(text.size(), Claim::Held, kept + text.size()) != nullptr &&
               append(bytes_, Claim::Held, text);
    }

    std::string_view view() const { return bytes_.view(); }
    void release() { bytes_.clear(); }

private:
    typename Host::Buffer bytes_;
};

} // namespace wsframe::deflate
