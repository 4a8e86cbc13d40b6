#include "fuzz.h"

using namespace wsframe;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size >= 2) {
        simd::select_kernel("auto");
        test::fuzz({data[0], data[1], {reinterpret_cast<const char *>(data) + 2, size - 2}});
        test::expect(test::reset_heap() == 0, "all memory is returned");
    }
    return 0;
}
