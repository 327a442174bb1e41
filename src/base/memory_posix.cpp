#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <new>

#include "base/memory.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace floodfront {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr)
    madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
}

void prefer_huge_pages_for_heap() {
#ifdef __GLIBC__
  // The heap grows by one large block, and gets back all of it that lies past the first boundary of a huge
  // page.
  constexpr int kLarge = 4 * kHugePage;
  mallopt(M_MMAP_THRESHOLD, kLarge);
  mallopt(M_TRIM_THRESHOLD, kLarge);
  if (void* const block = std::malloc(3 * kHugePage)) {
    prefer_huge_pages(block, 3 * kHugePage);
    [[maybe_unused]] static void* volatile const head =
        std::realloc(block, kHugePage - reinterpret_cast<std::uintptr_t>(block) % kHugePage);
  }
  mallopt(M_MMAP_THRESHOLD, 2 * kHugePage);  // the least that `zeroed_bytes` asks for huge pages of its own
#endif
}

std::shared_ptr<void> zeroed_bytes(std::size_t bytes) {
  // From half a huge page up, clearing a whole one is quicker than taking the small ones one by one.
  const bool huge = bytes >= kHugePage / 2;
  const std::size_t used = huge ? (bytes + kHugePage / 2) / kHugePage * kHugePage : 0;
  const std::size_t alignment = huge ? kHugePage : kCacheLine;
  std::size_t room = std::max(bytes, used) + alignment;
  const std::shared_ptr<void> whole(std::calloc(room, 1), [](void* block) { std::free(block); });
  if (!whole) throw std::bad_alloc();
  void* start = whole.get();
  prefer_huge_pages(std::align(alignment, bytes, start, room), used);
  return {whole, start};
}

}  // namespace floodfront
