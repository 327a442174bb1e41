#include "base/bits.hpp"

#include <array>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "base/bits.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "base/match-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

std::int64_t count_bits(std::span<const Word> words) {
  std::int64_t count = 0;
  for (const Word word : words) count += static_cast<std::int64_t>(hwy::PopCount(word));
  return count;
}

void pack_nonzero(std::span<const std::uint8_t> cells, Word* row) {
  for (; cells.size() >= kWordBits; cells = cells.subspan(kWordBits)) *row++ = ~match_64(cells.data(), 0);
  if (cells.empty()) return;
  std::array<std::uint8_t, kWordBits> padded{};
  std::copy(cells.begin(), cells.end(), padded.begin());
  *row = ~match_64(padded.data(), 0);
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

std::int64_t count_bits(std::span<const Word> words) { return FLOODFRONT_KERNEL(count_bits)(words); }

void pack_nonzero(std::span<const std::uint8_t> cells, Word* row) {
  FLOODFRONT_KERNEL(pack_nonzero)(cells, row);
}

}  // namespace floodfront
#endif
