// The bytes that one message became, kept so that a broadcast frames it once for each setting.
#pragma once

#include "../deflate/parameters.h"

#include <array>
#include <utility>

namespace wsframe {

/// Like a Buffer, it has no destructor: its holder calls clear(), also whenever the message changes.
template <class Host>
class WireCache {
public:
    using Buffer = typename Host::Buffer;

    Buffer &plain() { return plain_; }

    Buffer &compressed(uint8_t window_bits)
    {
        if (by_window_ == nullptr) {
            by_window_ = Host::template create<ByWindow>();
        }
        return (*by_window_)[window_bits - deflate::min_window_bits];
    }

    void clear()
    {
        plain_.clear();
        if (by_window_ != nullptr) {
            clear_compressed();
        }
    }

private:
    using ByWindow = std::array<Buffer, deflate::max_window_bits - deflate::min_window_bits + 1>;

    WSFRAME_NOINLINE void clear_compressed()
    {
        for (Buffer &wire : *by_window_) {
            wire.clear();
        }
        Host::destroy(std::exchange(by_window_, nullptr));
    }

    Buffer plain_;
    ByWindow *by_window_ = nullptr;
};

} // namespace wsframe
