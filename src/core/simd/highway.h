// The vector kernels, in builds with Highway.
#pragma once

#include "kernel.h"

namespace wsframe::simd {

/// Those that this CPU can run, the fastest first.
Kernels highway_kernels();

} // namespace wsframe::simd
