// Arrays that cost no more to get than they must. On a fresh process, touching a page for the first
// time takes longer than most kernels spend on it.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace floodfront {

/// Asks the system to back the whole huge pages within a range as such. It is only a hint.
void prefer_huge_pages(void* start, std::size_t bytes);

/// Asks for the next few megabytes of the heap in huge pages, so that arrays too small for one of their own
/// share one. It changes how the whole process allocates, so it is for a program to call, once, and not a
/// library.
void prefer_huge_pages_for_heap();

inline constexpr std::size_t kCacheLine = 64;

/// Zero bytes, from the start of a cache line, that the system provides when they are first touched. Throws
/// std::bad_alloc.
[[nodiscard]] std::shared_ptr<void> zeroed_bytes(std::size_t bytes);

/// A fixed number of values that start as zero.
template <class Value>
  requires(std::is_trivial_v<Value> && alignof(Value) <= kCacheLine)
class ZeroedArray {
 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size) : bytes_(zeroed_bytes(size * sizeof(Value))), size_(size) {}
  ZeroedArray(ZeroedArray&&) noexcept = default;
  ZeroedArray& operator=(ZeroedArray&&) noexcept = default;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Value* data() { return static_cast<Value*>(bytes_.get()); }
  [[nodiscard]] const Value* data() const { return static_cast<const Value*>(bytes_.get()); }
  Value& operator[](std::size_t index) { return data()[index]; }
  const Value& operator[](std::size_t index) const { return data()[index]; }

 private:
  std::shared_ptr<void> bytes_;
  std::size_t size_ = 0;
};

template <class Value>
struct UnsetAllocator : std::allocator<Value> {
  template <class Other>
  struct rebind {
    using other = UnsetAllocator<Other>;
  };
  [[nodiscard]] Value* allocate(std::size_t count) {
    Value* const values = std::allocator<Value>::allocate(count);
    prefer_huge_pages(values, count * sizeof(Value));
    return values;
  }
  template <class Other>
  void construct(Other* place) noexcept {
    ::new (static_cast<void*>(place)) Other;
  }
};

/// A vector whose `resize` leaves new values unset, for kernels that write before they count.
template <class Value>
using RawVector = std::vector<Value, UnsetAllocator<Value>>;

}  // namespace floodfront
