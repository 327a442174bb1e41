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

std::shared_ptr<void> cleared_block(std::size_t bytes) {
  void* const block = std::calloc(bytes, 1);
  if (block == nullptr) throw std::bad_alloc();
  return {block, [](void* start) { std::free(start); }};
}

// calloc may take a large block from the heap, and clear it in small pages before huge ones can be asked for.
std::shared_ptr<void> untouched_pages(std::size_t bytes) {
  void* const pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  return {pages, [bytes](void* start) { munmap(start, bytes); }};
}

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
  mallopt(M_MMAP_THRESHOLD, 2 * kHugePage);  // the least that is sure to hold a whole huge page
#endif
}

std::shared_ptr<void> zeroed_bytes(std::size_t bytes) {
  // From half a huge page up, clearing a whole one is quicker than taking the small ones one by one.
  const bool huge = bytes >= kHugePage / 2;
  const std::size_t used = huge ? (bytes + kHugePage / 2) / kHugePage * kHugePage : 0;
  const std::size_t alignment = huge ? kHugePage : kCacheLine;
  std::size_t room = std::max(bytes, used) + alignment;
  const std::shared_ptr<void> whole = huge ? untouched_pages(room) : cleared_block(room);
  void* start = whole.get();
  prefer_huge_pages(std::align(alignment, bytes, start, room), used);
  return {whole, start};
}

}  // namespace floodfront
