#include "memory.h"

namespace wsframe::php {
namespace {

/// Large held buffers are refused first, which leaves room for small ones and for answers.
uint64_t reserve_for(size_t size, Claim claim, uint64_t limit)
{
    constexpr size_t large = size_t{64} << 10;
    return ZEND_MM_CHUNK_SIZE + limit / (claim == Claim::Held && size > large ? 8 : 32);
}

/// The limit applies to whole chunks, but those stay mapped while partly free. So the full reserve is counted in
/// bytes in use, and only half of it in chunks.
bool leaves(uint64_t reserve, size_t size, uint64_t limit)
{
    return size <= limit && zend_memory_usage(false) + reserve <= limit - size &&
           zend_memory_usage(true) + std::max<uint64_t>(reserve / 2, ZEND_MM_CHUNK_SIZE) <= limit - size;
}

} // namespace

bool fits_under_limit(size_t size, Claim claim)
{
    if (PG(memory_limit) < 0) {
        return true;
    }
    const auto limit = static_cast<uint64_t>(PG(memory_limit));
    const uint64_t reserve = reserve_for(size, claim, limit);
    if (leaves(reserve, size, limit)) {
        return true;
    }
    // Collecting free pages walks the heap, and can only help when it was the chunks that ran out.
    return zend_memory_usage(false) + reserve + size <= limit && zend_mm_gc(zend_mm_get_heap()) != 0 &&
           leaves(reserve, size, limit);
}

} // namespace wsframe::php
