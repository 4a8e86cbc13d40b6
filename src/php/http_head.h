// The native state of WsFrame\Request and WsFrame\Response: a well-formed head, which is scanned again on demand.
#pragma once

#include "native.h"

#include "../core/handshake/head.h"

namespace wsframe::php {

template <handshake::HeadKind Kind>
struct HttpHead {
    zend_string *text;

    /// Takes over `head`.
    explicit HttpHead(zend_string *head = ZSTR_EMPTY_ALLOC()) : text(head) {}
    HttpHead(const HttpHead &) = delete;
    HttpHead &operator=(const HttpHead &) = delete;
    ~HttpHead() { zend_string_release(text); }
};

using Request = HttpHead<handshake::HeadKind::Request>;
using Response = HttpHead<handshake::HeadKind::Response>;

} // namespace wsframe::php
