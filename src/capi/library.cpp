// What the library is, and its one piece of set-up.

#include "exported.h"

#include "../core/simd/kernel.h"

namespace {

/// The loader runs this before any thread can call the library.
__attribute__((constructor)) void select_fastest_kernel() { wsframe::simd::select_kernel("auto"); }

} // namespace

int wsframe_abi_version() { return WSFRAME_ABI_VERSION; }

const char *wsframe_kernel() { return wsframe::simd::active_kernel.name; }
