// The core's verdicts as PHP exceptions.
#pragma once

#include "module.h"

#include "../core/frame/violation.h"

namespace wsframe::php {

zend_object *new_protocol_exception(Violation violation);

/// Takes over `message`.
zend_object *new_handshake_exception(zend_string *message, zend_long status);

ZEND_COLD void throw_exception(zend_object *exception);

/// A ValueError, for a caller who tried to send what a peer would have to refuse.
ZEND_COLD void throw_mistake(Violation violation);

/// An element of an array argument. Throws TypeError, and returns null, unless it is a string.
zend_string *string_element(zval *element, uint32_t argument);

} // namespace wsframe::php
