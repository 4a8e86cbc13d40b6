#include "memory.h"

namespace wsframe::php {
namespace {

/// Large held buffers are refused first, which leaves room for small ones and for answers.
uint64_t reserve_for(size_t size, Claim claim, uint64_t limit)
{
    constexpr size_t large = size_t{64} << 10;
    return ZEND_MM_CHUNK_SIZE + limit / (claim == Claim::Held && size > large ? 8 : 32);
}

/// Whether the chunks that are mapped have a gap for the block, and room to spare.
///
/// After a peak, one lasting block in each chunk keeps them all mapped, though they are nearly empty. The allocator
/// does not tell of its gaps, so this tries one, with the limit lifted for that moment.
bool fits_in_a_gap(size_t size, size_t limit)
{
    constexpr size_t to_spare = size_t{512} << 10;
    const size_t mapped = zend_memory_usage(true);
    if (size > ZEND_MM_MAX_LARGE_SIZE - to_spare || mapped > limit) {
        return false;
    }
    zend_set_memory_limit(SIZE_MAX);
    void *block = emalloc(size + to_spare);
    const bool fits = zend_memory_usage(true) == mapped;
    efree(block);
    // In some releases of PHP, a call that has to unmap the new chunk does not store the limit.
    zend_set_memory_limit(limit);
    zend_set_memory_limit(limit);
    return fits;
}

/// The limit applies to whole chunks. Half of the reserve stays unmapped, for blocks that no gap can hold.
bool can_map(size_t size, uint64_t reserve, uint64_t limit)
{
    return zend_memory_usage(true) + std::max<uint64_t>(reserve / 2, ZEND_MM_CHUNK_SIZE) <= limit - size ||
           fits_in_a_gap(size, static_cast<size_t>(limit));
}

} // namespace

bool fits_under_limit(size_t size, Claim claim)
{
    if (PG(memory_limit) < 0) {
        return true;
    }
    const auto limit = static_cast<uint64_t>(PG(memory_limit));
    const uint64_t reserve = reserve_for(size, claim, limit);
    if (size > limit || zend_memory_usage(false) + reserve > limit - size) {
        return false;
    }
    // Collecting free pages walks the heap, so it comes last.
    return can_map(size, reserve, limit) || (zend_mm_gc(zend_mm_get_heap()) != 0 && can_map(size, reserve, limit));
}

} // namespace wsframe::php
