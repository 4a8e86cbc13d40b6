// A stream of frames, whole and split and on every kernel, against the reference receiver.

#include "fuzz.h"

void wsframe::test::fuzz(const FuzzInput &input)
{
    Setup setup{input.flag(0) ? Role::Server : Role::Client};
    setup.options.reassemble = !input.flag(1);
    setup.options.auto_reply = !input.flag(2);
    setup.options.max_message_size = input.flag(3) ? input.dial : 70000;
    if (input.flag(4)) {
        setup.deflate.emplace();
    }
    const Outcome expected = expected_outcome(setup, input.bytes);
    expect_equal(decode(setup, input.bytes, input.reads()), expected, "a split stream decodes as the RFC says");
    for (const simd::Kernel *kernel : simd::available_kernels()) {
        simd::select_kernel(kernel->name);
        expect_outcome(decode(setup, input.bytes), expected, "a whole stream decodes as the RFC says");
    }
}
