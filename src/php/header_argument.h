// A PHP array of headers, name => value or list of values, as the core's ExtraFields.
#pragma once

#include "host.h"

#include "../core/handshake/extra_fields.h"

namespace wsframe::php {

using ExtraFields = handshake::ExtraFields<Host>;

/// Throws, and leaves `fields` empty, if the argument has a mistake. `headers` may be null.
bool read_headers(HashTable *headers, uint32_t argument, ExtraFields &fields);

} // namespace wsframe::php
