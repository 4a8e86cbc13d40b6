#include "kernel.h"

#include "highway.h"
#include "portable.h"

namespace wsframe::simd {

Kernel active_kernel = portable::kernel;

Kernels available_kernels()
{
#ifdef WSFRAME_HAVE_HIGHWAY
    Kernels kernels = highway_kernels();
#else
    Kernels kernels;
#endif
    kernels.list[kernels.count++] = &portable::kernel;
    return kernels;
}

bool select_kernel(std::string_view name)
{
    const Kernels kernels = available_kernels();
    const auto *found = std::find_if(kernels.begin(), kernels.end(), [name](const Kernel *kernel) {
        return equals_ignoring_case(name, "auto") || equals_ignoring_case(name, kernel->name);
    });
    if (found == kernels.end()) {
        return false;
    }
    active_kernel = **found;
    return true;
}

} // namespace wsframe::simd
