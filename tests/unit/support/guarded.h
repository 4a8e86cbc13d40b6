// Memory between two pages that fault, for code that sanitizers cannot see into.
#pragma once

#include <string_view>

#include <sys/mman.h>
#include <unistd.h>

namespace wsframe::test {

class Guarded {
public:
    explicit Guarded(size_t capacity)
        : page_(static_cast<size_t>(sysconf(_SC_PAGESIZE))), size_((capacity / page_ + 1) * page_),
          begin_(static_cast<char *>(mmap(nullptr, size_ + 2 * page_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) +
                 page_)
    {
        mprotect(begin_, size_, PROT_READ | PROT_WRITE);
    }

    Guarded(const Guarded &) = delete;
    Guarded &operator=(const Guarded &) = delete;
    ~Guarded() { munmap(begin_ - page_, size_ + 2 * page_); }

    /// A copy that begins `gap` bytes after the first guard page.
    char *at_start(std::string_view bytes, size_t gap = 0) const
    {
        bytes.copy(begin_ + gap, bytes.size());
        return begin_ + gap;
    }

    /// A copy that ends where the second guard page begins.
    char *at_end(std::string_view bytes) const { return at_start(bytes, size_ - bytes.size()); }

private:
    size_t page_;
    size_t size_;
    char *begin_;
};

} // namespace wsframe::test
