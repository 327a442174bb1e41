#include "base/memory.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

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

std::shared_ptr<void> zeroed_bytes(std::size_t bytes) {
  // From half a huge page up, clearing a whole one is quicker than taking the small ones one by one.
  const bool huge = bytes >= kHugePage / 2;
  const std::size_t used = huge ? (bytes + kHugePage / 2) / kHugePage * kHugePage : 0;
  std::size_t room = huge ? std::max(bytes, used) + kHugePage : std::max<std::size_t>(bytes, 1);
  const std::shared_ptr<void> whole(std::calloc(room, 1), [](void* block) { std::free(block); });
  if (!whole) throw std::bad_alloc();
  void* start = whole.get();
  if (huge) prefer_huge_pages(std::align(kHugePage, bytes, start, room), used);
  return {whole, start};
}

}  // namespace floodfront
