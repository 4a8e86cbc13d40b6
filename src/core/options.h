// The caller's limits and choices.
#pragma once

#include "handshake/origin.h"

namespace wsframe {

enum class Role : uint8_t { Server, Client };

struct Options {
    size_t max_message_size = size_t{16} << 20;
    size_t max_handshake_size = size_t{64} << 10;
    handshake::OriginPolicy origins;
    bool compress = false;
    bool auto_reply = true;
    bool reassemble = true;
    bool context_takeover = false;
};

} // namespace wsframe
