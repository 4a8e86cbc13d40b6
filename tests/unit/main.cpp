#define CATCH_CONFIG_MAIN
#define CATCH_CONFIG_EXTERNAL_INTERFACES
#include "test.h"

#include <iostream>

namespace {

/// Each test starts on the fastest kernel with no shared engine, and must return all that it allocates.
struct FreshCore : Catch::TestEventListenerBase {
    using TestEventListenerBase::TestEventListenerBase;

    void testRunStarting(const Catch::TestRunInfo & /*run*/) override
    {
        std::cout << "Kernels:";
        for (const simd::Kernel *kernel : simd::available_kernels()) {
            std::cout << ' ' << kernel->name;
        }
        std::cout << std::endl;
    }

    void testCaseStarting(const Catch::TestCaseInfo & /*test*/) override { simd::select_kernel("auto"); }

    void testCaseEnded(const Catch::TestCaseStats &stats) override
    {
        if (const size_t leaked = reset_heap(); leaked != 0 && stats.totals.assertions.allOk()) {
            std::cerr << leaked << " bytes leaked in: " << stats.testInfo.name << std::endl;
            std::abort();
        }
    }
};

} // namespace

CATCH_REGISTER_LISTENER(FreshCore)
