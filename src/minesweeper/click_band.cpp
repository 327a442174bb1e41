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
    return hn::PopulationCount(lone | outer) - hn::PopulationCount(inner);
  });
}

// One step of Levialdi's shrinking (1972), which never splits or joins groups or gaps. It wears away the
// north-west corners of both, until they are single cells and vanish:
//
//     . .      . .         ? #      ? #
//     . #  ->  . .         # .  ->  # #
//
// Going backwards lets it work in place. Returns whether any zero is left.
bool shrink_zeros(const Band band) {
  Cells left = hn::Zero(kTag);
  for (std::size_t i = hwy::RoundUpTo(band.end * band.stride, kLanes); i > 0;) {
    i -= kLanes;
    const auto [here, west, north, north_west] = corner_at(band.zeros + i, band.stride);
    const Cells shrunk = (here & (west | north | north_west)) | (west & north);
    hn::StoreU(shrunk, kTag, band.zeros + i);
    left |= shrunk;
  }
  return !hn::AllTrue(kTag, left == hn::Zero(kTag));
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
    const std::size_t count = list_turns(words, tally.edges);
    if (count == 0) return;
    tally.outlines.follow(count, [&](std::size_t i) HWY_ATTR {
      const std::size_t word = places_[i] / kWordBits;
      const unsigned bit = places_[i] % kWordBits;
      const auto in_word = static_cast<std::int64_t>(hwy::PopCount(edges_[word] & ((Word{1} << bit) - 1)));
      return Outlines::Turn{edges_before_[word] + in_word, (cups_[word] >> bit & 1) != 0};
    });
  }

 private:
  // Between two rows an outline runs along a roof (zeros below only) or a floor (zeros above only). It turns
  // if both ends of that stretch lead the same way. The mark goes on the bit just past the stretch.
  //
  //     above   . . . .     # . . #     . # # .     # # # #
  //     below   . # # .     # # # #     . . . .     # . . #
  //               cap         cup         cup         cap
  void mark_turns(const Word* zeros, std::size_t stride, std::size_t words) {
    for (std::size_t i = 0; i < words; i += kLanes) {
      const auto [below, below_west, above, above_west] = corner_at(zeros + i, stride);
      const Cells roofs = hn::AndNot(above, below);
      const Cells floors = hn::AndNot(below, above);
      const Cells came_down = carry_along(roofs, roofs & above_west, roof_carry_);
      const Cells came_up = carry_along(floors, floors & below_west, floor_carry_);
      const Cells roof_ends = hn::AndNot(above | below, hn::AndNot(above_west, below_west));
      const Cells floor_ends = hn::AndNot(above | below, hn::AndNot(below_west, above_west));
      const Cells cups = (came_down & above) | hn::AndNot(came_up, floor_ends);
      const Cells caps = (came_up & below) | hn::AndNot(came_down, roof_ends);
      hn::StoreU(cups, kTag, &cups_[i]);
      hn::StoreU(cups | caps, kTag, &turns_[i]);
      hn::StoreU(above ^ above_west, kTag, &edges_[i]);
    }
  }

  // Both loops write first and count afterwards, since a branch for each word or turn would be a coin toss.
  std::size_t list_turns(std::size_t words, std::int64_t& edges_passed) {
    std::array<std::uint16_t, kBatchWords> busy_words;
    std::size_t busy_count = 0;
    std::int64_t edges = edges_passed;
    for (std::size_t word = 0; word < words; ++word) {
      edges_before_[word] = edges;
      edges += static_cast<std::int64_t>(hwy::PopCount(edges_[word]));
      busy_words[busy_count] = static_cast<std::uint16_t>(word);
      busy_count += turns_[word] != 0 ? 1 : 0;
    }
    edges_passed = edges;

    std::size_t count = 0;
    for (const std::size_t word : std::span(busy_words).first(busy_count)) {
      Word turns = turns_[word];
      std::uint16_t* place = &places_[count];
      count += hwy::PopCount(turns);
      do {
        for (int i = 0; i < kPlacesAtOnce; ++i, turns &= turns - 1)
          *place++ = static_cast<std::uint16_t>(word * kWordBits + std::countr_zero(turns));
      } while (turns != 0);
    }
    return count;
  }

  static constexpr int kPlacesAtOnce = 4;

  unsigned roof_carry_ = 0;
  unsigned floor_carry_ = 0;
  alignas(64) std::array<Word, kBatchWords> turns_;
  std::array<Word, kBatchWords> cups_;
  std::array<Word, kBatchWords> edges_;  // in the row above
  std::array<std::int64_t, kBatchWords> edges_before_;
  std::array<std::uint16_t, kBatchWords * kWordBits + kPlacesAtOnce> places_;
};

}  // namespace

void count_band(const Band& band, Tally& tally) {
  const std::size_t first = band.first * band.stride;
  const std::size_t end = band.end * band.stride;
  const Word* const zeros = band.zeros;

  find_zeros(band);
  tally.local += count_locally(band);

  // Only the holes are still to be counted. Shrinking keeps them all, and takes most other turns away.
  bool any_left = true;
  for (int step = 0; step < kShrinkSteps && any_left; ++step) any_left = shrink_zeros(band);
  if (!std::exchange(tally.started, true)) {
    const Word* const above = zeros + first - band.stride;
    tally.outlines.start(sum_over(0, band.stride, [&](std::size_t i) HWY_ATTR {
      return hn::PopulationCount(load(above + i) ^ west_of(load(above + i), load(above + i - 1)));
    }));
  }
  TurnFinder finder;
  for (std::size_t i = first; i < end && any_left; i += TurnFinder::kBatchWords)
    finder.sweep(zeros + i, band.stride, std::min(end - i, TurnFinder::kBatchWords), tally);
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

void count_band(const Band& band, Tally& tally) { FLOODFRONT_KERNEL(count_band)(band, tally); }

}  // namespace floodfront
#endif
