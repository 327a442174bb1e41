// A vector of a band's cells, and their neighbours. Compiled once for each instruction set.
#if defined(FLOODFRONT_MINESWEEPER_BAND_CELLS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_MINESWEEPER_BAND_CELLS_INL
#undef FLOODFRONT_MINESWEEPER_BAND_CELLS_INL
#else
#define FLOODFRONT_MINESWEEPER_BAND_CELLS_INL
#endif

#include <hwy/highway.h>

#include <array>

#include "minesweeper/clicks/click_band.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE::bands {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<Word, kVectorWords> kTag;
inline constexpr std::size_t kLanes = hn::MaxLanes(kTag);
using CellVector = hn::Vec<decltype(kTag)>;

HWY_INLINE CellVector load(const Word* words) { return hn::LoadU(kTag, words); }

HWY_INLINE bool any_set(CellVector cells) { return !hn::AllTrue(kTag, cells == hn::Zero(kTag)); }

/// Each cell's western and eastern neighbour, given the same words loaded one earlier or later.
HWY_INLINE CellVector west_of(CellVector here, CellVector before) {
  return hn::ShiftLeft<1>(here) | hn::ShiftRight<63>(before);
}
HWY_INLINE CellVector east_of(CellVector here, CellVector after) {
  return hn::ShiftRight<1>(here) | hn::ShiftLeft<63>(after);
}

/// Whether any cell is set in the 3x3 block around each cell.
HWY_INLINE CellVector any_around(const Word* words, std::size_t stride) {
  const Word* const above = words - stride;
  const Word* const below = words + stride;
  const CellVector here = load(above) | load(words) | load(below);
  const CellVector before = load(above - 1) | load(words - 1) | load(below - 1);
  const CellVector after = load(above + 1) | load(words + 1) | load(below + 1);
  return west_of(here, before) | here | east_of(here, after);
}

/// The cells to the west, north and north-west of those in `here`.
struct Corner {
  CellVector here, west, north, north_west;
};

HWY_INLINE Corner corner_at(const Word* words, std::size_t stride) {
  const CellVector here = load(words);
  const CellVector north = load(words - stride);
  return {here, west_of(here, load(words - 1)), north, west_of(north, load(words - stride - 1))};
}

HWY_INLINE CellVector count_by_word(CellVector cells) {
#if HWY_TARGET == HWY_SCALAR
  return hn::PopulationCount(cells);
#else
  // Highway's own count of whole words takes twice as long.
  return hn::SumsOf8(
      hn::PopulationCount(hn::BitCast(hn::Repartition<std::uint8_t, decltype(kTag)>(), cells)));
#endif
}

/// The sum of `counts_at(i)`, which has a count for each word, over the words from `first` up to `end`.
template <class CountsAt>
HWY_INLINE std::int64_t sum_over(std::size_t first, std::size_t end, CountsAt counts_at) {
  CellVector sums = hn::Zero(kTag);
  std::size_t i = first;
  for (; i + kLanes <= end; i += kLanes) sums += counts_at(i);
  if (i < end) sums += hn::IfThenElseZero(hn::FirstN(kTag, end - i), counts_at(i));
  return static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(kTag, sums)));
}

HWY_INLINE unsigned bits_of(hn::Mask<decltype(kTag)> lanes) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(kTag, lanes, bits.data());
  return bits[0];
}

}  // namespace floodfront::HWY_NAMESPACE::bands
HWY_AFTER_NAMESPACE();

#endif
