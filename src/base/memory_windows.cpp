#include <windows.h>

#include <cstdlib>
#include <new>

#include "base/memory.hpp"

namespace floodfront {

// Windows gives large pages only to accounts with a special privilege.
void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}
void prefer_huge_pages_for_heap() {}

std::shared_ptr<void> zeroed_bytes(std::size_t bytes) {
  // From this size up, fresh pages cost less than clearing used ones.
  constexpr std::size_t kManyPages = std::size_t{256} << 10;
  if (bytes >= kManyPages) {
    void* const pages = VirtualAlloc(nullptr, bytes + kCacheLine, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (pages == nullptr) throw std::bad_alloc();
    return {pages, [](void* start) { VirtualFree(start, 0, MEM_RELEASE); }};
  }
  std::size_t room = bytes + kCacheLine;
  const std::shared_ptr<void> whole(std::calloc(room, 1), [](void* block) { std::free(block); });
  if (!whole) throw std::bad_alloc();
  void* start = whole.get();
  return {whole, std::align(kCacheLine, bytes, start, room)};
}

}  // namespace floodfront
