#include "buffer.h"

namespace wsframe::php {

bool Buffer::grow(size_t extra, Claim claim, size_t final_size)
{
    // Small blocks always move when they grow, so they grow faster.
    constexpr size_t small = 4096;
    const size_t used = ZSTR_LEN(str_.s);
    const size_t needed = used + extra;
    const size_t ample = std::max(needed, std::min(used < small ? 8 * needed : 2 * used, final_size));
    for (const size_t capacity : {ample, std::min(ample, needed + used / 8)}) {
        if (has_room(capacity, claim)) {
            if (str_.a == 0) {
                zend_string *shared = str_.s;
                std::memcpy(allocate(capacity), ZSTR_VAL(shared), used);
                commit(used);
                zend_string_release_ex(shared, false);
            } else {
                str_.s = static_cast<zend_string *>(
                    erealloc2(str_.s, ZEND_MM_ALIGNED_SIZE(_ZSTR_STRUCT_SIZE(capacity)), _ZSTR_STRUCT_SIZE(used)));
                str_.a = capacity + 1;
            }
            return true;
        }
    }
    return false;
}

} // namespace wsframe::php
