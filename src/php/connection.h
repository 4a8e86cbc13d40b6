// The native state of a WsFrame\Connection.
#pragma once

#include "host.h"
#include "native.h"

#include "../core/connection/connection.h"

namespace wsframe::php {

/// The opening handshake in either role. It is dropped on success, and kept on failure to explain it.
struct Opening;

/// What only a closing connection has, kept apart so that an open one stays small.
struct Ending {
    zend_string *peer_close = nullptr; ///< The payload of the peer's Close frame.
    zend_object *error = nullptr;      ///< Made when first read.
};

struct ConnectionObject {
    Connection<Host> core;
    Opening *opening = nullptr;
    zend_string *subprotocol = nullptr;
    zend_object *response = nullptr;
    Ending *ending = nullptr;

    explicit ConnectionObject(Role role = Role::Server, const Options &options = {}) : core(role, options) {}
    ConnectionObject(const ConnectionObject &) = delete;
    ConnectionObject &operator=(const ConnectionObject &) = delete;
    ~ConnectionObject();

    Ending &need_ending() { return *(ending != nullptr ? ending : ending = Host::create<Ending>()); }

    void drop_opening();

    /// On a client that is Connecting, reads what there is of the response.
    void read_response();

    /// Applies the end of input to a handshake that awaits bytes.
    void end_handshake_input();

    /// Null unless the handshake failed.
    zend_object *new_handshake_error() const;
};

// With its zend_object, an idle connection fills the allocator's 192-byte size class.
static_assert(sizeof(ConnectionObject) + sizeof(zend_object) - sizeof(zval) <= 192);

} // namespace wsframe::php
