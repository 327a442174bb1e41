#include "minesweeper/click_band.hpp"

#include <array>
#include <utility>

#include "grid/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "minesweeper/click_band.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<Word, kVectorWords> kTag;
constexpr std::size_t kLanes = hn::MaxLanes(kTag);
using Cells = hn::Vec<decltype(kTag)>;

HWY_INLINE Cells load(const Word* words) { return hn::LoadU(kTag, words); }

HWY_INLINE bool any_set(Cells cells) { return !hn::AllTrue(kTag, cells == hn::Zero(kTag)); }

// Each cell's western and eastern neighbour, given the same words loaded one earlier or later.
HWY_INLINE Cells west_of(Cells here, Cells before) {
  return hn::ShiftLeft<1>(here) | hn::ShiftRight<63>(before);
}
HWY_INLINE Cells east_of(Cells here, Cells after) {
  return hn::ShiftRight<1>(here) | hn::ShiftLeft<63>(after);
}

// Whether any cell is set in the 3x3 block around each cell.
HWY_INLINE Cells any_around(const Word* words, std::size_t stride) {
  const Word* const above = words - stride;
  const Word* const below = words + stride;
  const Cells here = load(above) | load(words) | load(below);
  const Cells before = load(above - 1) | load(words - 1) | load(below - 1);
  const Cells after = load(above + 1) | load(words + 1) | load(below + 1);
  return west_of(here, before) | here | east_of(here, after);
}

// The cells to the west, north and north-west of those in `here`.
struct Corner {
  Cells here, west, north, north_west;
};

HWY_INLINE Corner corner_at(const Word* words, std::size_t stride) {
  const Cells here = load(words);
  const Cells north = load(words - stride);
  return {here, west_of(here, load(words - 1)), north, west_of(north, load(words - stride - 1))};
}

HWY_INLINE Cells count_by_word(Cells cells) {
#if HWY_TARGET == HWY_SCALAR
  return hn::PopulationCount(cells);
#else
  // Highway's own count of whole words takes twice as long.
  return hn::SumsOf8(
      hn::PopulationCount(hn::BitCast(hn::Repartition<std::uint8_t, decltype(kTag)>(), cells)));
#endif
}

// The sum of `counts_at(i)`, which has a count for each word, over the words from `first` up to `end`.
template <class CountsAt>
HWY_INLINE std::int64_t sum_over(std::size_t first, std::size_t end, CountsAt counts_at) {
  Cells sums = hn::Zero(kTag);
  std::size_t i = first;
  for (; i + kLanes <= end; i += kLanes) sums += counts_at(i);
  if (i < end) sums += hn::IfThenElseZero(hn::FirstN(kTag, end - i), counts_at(i));
  return static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(kTag, sums)));
}

void find_zeros(const Band band) {
  const std::size_t words = band.rows * band.stride;
  for (std::size_t i = 0; i < words; i += kLanes)
    hn::StoreU(hn::AndNot(any_around(band.mines + i, band.stride), load(band.cells + i)), kTag,
               band.zeros + i);
  std::fill_n(band.zeros + words, band.stride + 1, 0);
}

// The lone cells plus the Euler number of the zeros. In reading order, a group begins at each outer corner,
// and at each inner corner two groups join or a hole closes:
//
//     outer   . .     inner   . #
//             . #             # ?
std::int64_t count_locally(const Band band) {
  return sum_over(band.first * band.stride, band.end * band.stride, [&](std::size_t i) HWY_ATTR {
    const Cells taken = load(band.mines + i) | any_around(band.zeros + i, band.stride);
    const Cells lone = hn::AndNot(taken, load(band.cells + i));
    const auto [here, west, north, north_west] = corner_at(band.zeros + i, band.stride);
    const Cells outer = hn::AndNot(west | north | north_west, here);
    const Cells inner = hn::AndNot(north_west, west & north);
    return count_by_word(lone | outer) - count_by_word(inner);
  });
}

// One step of Levialdi's shrinking (1972), which never splits or joins groups or gaps. It wears away the
// north-west corners of both, until they are single cells and vanish:
//
//     . .      . .         ? #      ? #
//     . #  ->  . .         # .  ->  # #
//
// Returns whether any zero is left.
bool shrink_zeros(Band& band) {
  const Word* const from = band.zeros;
  Word* const to = band.spare;
  const std::size_t stride = band.stride;
  const std::size_t words = band.rows * stride;
  Cells left = hn::Zero(kTag);
  for (std::size_t i = 0; i < words; i += kLanes) {
    const auto [here, west, north, north_west] = corner_at(from + i, stride);
    const Cells shrunk = (here & (west | north | north_west)) | (west & north);
    hn::StoreU(shrunk, kTag, to + i);
    left |= shrunk;
  }
  std::fill_n(to + words, stride + 1, 0);
  std::swap(band.zeros, band.spare);
  return any_set(left);
}

// The holes of a single cell, which the next step of shrinking fills.
std::int64_t count_pinholes(const Band band) {
  return sum_over(band.first * band.stride, band.end * band.stride, [&](std::size_t i) HWY_ATTR {
    const Word* const words = band.zeros + i;
    const Cells here = load(words);
    const Cells beside = west_of(here, load(words - 1)) & east_of(here, load(words + 1));
    return count_by_word(hn::AndNot(here, beside & load(words - band.stride) & load(words + band.stride)));
  });
}

HWY_INLINE unsigned bits_of(hn::Mask<decltype(kTag)> lanes) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(kTag, lanes, bits.data());
  return bits[0];
}

// Adds `starts` to `runs` as one long number, so that a run whose first cell is in `starts` sets the bit just
// past its end. A carry passes through lanes that are all ones, which is again an addition, of a bit a lane.
HWY_INLINE Cells carry_along(Cells runs, Cells starts, unsigned& carry) {
  const Cells sums = runs + starts;
  const unsigned overflowed = bits_of(sums < runs);
  const unsigned full = bits_of(sums == hn::Set(kTag, ~Word{0}));
  const unsigned carries = ((overflowed << 1 | carry) + full) ^ full;
  carry = carries >> kLanes;
  const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(carries)};
  return sums - hn::VecFromMask(kTag, hn::LoadMaskBits(kTag, bits.data()));
}

// Finds where outlines turn, a batch of words at a time, and hands the turns to the tally.
class TurnFinder {
 public:
  static constexpr std::size_t kBatchWords = 256;

  void sweep(const Word* zeros, std::size_t stride, std::size_t words, Tally& tally) {
    mark_turns(zeros, stride, words);
    follow_turns(words, tally);
  }

  // A hole has both a top and a bottom, and most small boards lack one or the other.
  void sweep_whole(const Word* zeros, std::size_t stride, std::size_t words, Tally& tally) {
    if (mark_turns(zeros, stride, words)) follow_turns(words, tally);
  }

 private:
  // Between two rows an outline runs along a roof (zeros below only) or a floor (zeros above only). It turns
  // if both ends of that stretch lead the same way. The mark goes on the bit just past the stretch.
  //
  //     above   . . . .     # . . #     . # # .     # # # #
  //     below   . # # .     # # # #     . . . .     # . . #
  //               cap         cup         cup         cap
  //
  // Returns whether there is both a cup and a cap of a gap (the second and the fourth).
  HWY_INLINE bool mark_turns(const Word* zeros, std::size_t stride, std::size_t words) {
    unsigned roof_carry = roof_carry_;
    unsigned floor_carry = floor_carry_;
    Cells any_gap_cups = hn::Zero(kTag);
    Cells any_gap_caps = hn::Zero(kTag);
    for (std::size_t i = 0; i < words; i += kLanes) {
      const auto [below, below_west, above, above_west] = corner_at(zeros + i, stride);
      const Cells roofs = hn::AndNot(above, below);
      const Cells floors = hn::AndNot(below, above);
      const Cells came_down = carry_along(roofs, roofs & above_west, roof_carry);
      const Cells came_up = carry_along(floors, floors & below_west, floor_carry);
      const Cells roof_ends = hn::AndNot(above | below, hn::AndNot(above_west, below_west));
      const Cells floor_ends = hn::AndNot(above | below, hn::AndNot(below_west, above_west));
      const Cells cups = (came_down & above) | hn::AndNot(came_up, floor_ends);
      const Cells caps = (came_up & below) | hn::AndNot(came_down, roof_ends);
      hn::StoreU(cups, kTag, &cups_[i]);
      hn::StoreU(cups | caps, kTag, &turns_[i]);
      hn::StoreU(above ^ above_west, kTag, &edges_[i]);
      any_gap_cups |= came_down & above;
      any_gap_caps |= came_up & below;
    }
    roof_carry_ = roof_carry;
    floor_carry_ = floor_carry;
    return any_set(any_gap_cups) && any_set(any_gap_caps);
  }

  // Bit i says whether word `first + i` has a turn.
  [[nodiscard]] Word busy_words(std::size_t first, std::size_t words) const {
    const std::size_t count = std::min<std::size_t>(words - first, kWordBits);
    Word idle = 0;
    for (std::size_t i = 0; i < count; i += kLanes)
      idle |= Word{bits_of(load(&turns_[first + i]) == hn::Zero(kTag))} << i;
    return ~idle & low_bits(static_cast<std::int64_t>(count));
  }

  void follow_turns(std::size_t words, Tally& tally) {
    std::size_t edges = 0;
    for (std::size_t word = 0; word < words; ++word) {
      edges_before_[word] = static_cast<std::uint16_t>(edges);
      edges += hwy::PopCount(edges_[word]);
    }
    std::size_t count = 0;
    for (std::size_t first = 0; first < words; first += kWordBits)
      for (Word busy = busy_words(first, words); busy != 0; busy &= busy - 1)
        count += list_turns(first + std::countr_zero(busy), &list_[count]);
    if (count > 0) tally.outlines.follow({list_.data(), count}, tally.edges);
    tally.edges += static_cast<std::int64_t>(edges);
  }

  // Writes a few turns at a time, there or not, since a branch for each would be a coin toss.
  HWY_INLINE std::size_t list_turns(std::size_t word, Outlines::Turn* list) const {
    const Word cups = cups_[word];
    const Word edges = edges_[word];
    const std::size_t edges_before = edges_before_[word];
    Word turns = turns_[word];
    const std::size_t count = hwy::PopCount(turns);
    for (std::size_t listed = 0; listed < count; listed += kTurnsAtOnce) {
      for (std::size_t i = 0; i < kTurnsAtOnce; ++i, turns &= turns - 1) {
        const std::size_t before = edges_before + hwy::PopCount(edges & ~turns & (turns - 1));
        list[listed + i] = static_cast<Outlines::Turn>(2 * before + ((cups & turns & -turns) != 0 ? 1 : 0));
      }
    }
    return count;
  }

  static constexpr std::size_t kTurnsAtOnce = 3;

  unsigned roof_carry_ = 0;
  unsigned floor_carry_ = 0;
  alignas(64) std::array<Word, kBatchWords> turns_;
  std::array<Word, kBatchWords> cups_;
  std::array<Word, kBatchWords> edges_;  // in the row above
  std::array<std::uint16_t, kBatchWords> edges_before_;
  std::array<Outlines::Turn, kBatchWords * kWordBits + kTurnsAtOnce> list_;
};

std::int64_t count_edges(const Word* row, std::size_t stride) {
  return sum_over(0, stride, [&](std::size_t i) HWY_ATTR {
    return count_by_word(load(row + i) ^ west_of(load(row + i), load(row + i - 1)));
  });
}

}  // namespace

void count_band(Band band, Tally& tally) {
  constexpr std::size_t kSmallBoardWords = 64;
  constexpr int kStepsWithoutPinholes = 4;  // A hole starts out with at least a mine's 3x3 block in it.
  const std::size_t first = band.first * band.stride;
  const std::size_t end = band.end * band.stride;
  TurnFinder finder;

  find_zeros(band);
  tally.local += count_locally(band);
  if (band.first == 0 && band.end == band.rows && end <= kSmallBoardWords) {
    tally.outlines.start(0);
    return finder.sweep_whole(band.zeros, band.stride, end, tally);
  }

  // Only the holes are still to be counted. Shrinking takes away the small ones, and most other turns.
  bool any_left = true;
  for (int step = 0; step < kShrinkSteps && any_left; ++step) {
    if (step >= kStepsWithoutPinholes) tally.local += count_pinholes(band);
    any_left = shrink_zeros(band);
  }
  if (!std::exchange(tally.started, true))
    tally.outlines.start(count_edges(band.zeros + first - band.stride, band.stride));
  for (std::size_t i = first; i < end && any_left; i += TurnFinder::kBatchWords)
    finder.sweep(band.zeros + i, band.stride, std::min(end - i, TurnFinder::kBatchWords), tally);
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

void count_band(const Band& band, Tally& tally) { FLOODFRONT_KERNEL(count_band)(band, tally); }

}  // namespace floodfront
#endif
