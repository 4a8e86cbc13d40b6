// The guard in front of PHP's allocator. Passing memory_limit is fatal, and would end every connection of the worker.
#pragma once

#include "module.h"

#include "../core/host.h"

namespace wsframe::php {

bool fits_under_limit(size_t size, Claim claim);

/// Whether `size` more bytes would leave the worker its reserve.
inline bool has_room(size_t size, Claim claim)
{
    // Like any short string, these come out of the reserve, so that small messages flow while memory is short.
    constexpr size_t always_passes = 4096;
    return (claim == Claim::Passing && size <= always_passes) || fits_under_limit(size, claim);
}

} // namespace wsframe::php
