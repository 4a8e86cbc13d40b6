// The choice of vector kernel, for the module entry.

#include "module.h"

#include "../core/simd/kernel.h"

#include "zend_smart_str.h"

bool wsframe_select_kernel(const char *name) { return wsframe::simd::select_kernel(name); }

const char *wsframe_active_kernel() { return wsframe::simd::active_kernel.name; }

zend_string *wsframe_available_kernels()
{
    smart_str names{};
    for (const wsframe::simd::Kernel *kernel : wsframe::simd::available_kernels()) {
        smart_str_appends(&names, names.s == nullptr ? "" : ", ");
        smart_str_appends(&names, kernel->name);
    }
    return smart_str_extract(&names);
}
