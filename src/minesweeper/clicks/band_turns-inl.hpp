// Finding where the outlines of a band's zeros turn. Compiled once for each instruction set.
#if defined(FLOODFRONT_MINESWEEPER_BAND_TURNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_MINESWEEPER_BAND_TURNS_INL
#undef FLOODFRONT_MINESWEEPER_BAND_TURNS_INL
#else
#define FLOODFRONT_MINESWEEPER_BAND_TURNS_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <limits>

#include "minesweeper/clicks/band_cells-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE::bands {

/// Adds `starts` to `runs` as one long number, so that a run whose first cell is in `starts` sets the bit
/// just past its end. A carry passes through lanes that are all ones, which is again an addition, of a bit a
/// lane.
HWY_INLINE CellVector carry_along(CellVector runs, CellVector starts, unsigned& carry) {
  const CellVector sums = runs + starts;
  const unsigned overflowed = bits_of(sums < runs);
  const unsigned full = bits_of(sums == hn::Set(kTag, ~Word{0}));
  const unsigned carries = ((overflowed << 1 | carry) + full) ^ full;
  carry = carries >> kLanes;
  const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(carries)};
  return sums - hn::VecFromMask(kTag, hn::LoadMaskBits(kTag, bits.data()));
}

/// Finds where outlines turn, a batch of words at a time, and hands the turns to the tally.
class TurnFinder {
 public:
  static constexpr std::size_t kBatchWords = 256;
  static_assert(2 * kBatchWords * kWordBits < std::numeric_limits<Outlines::Turn>::max());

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
    CellVector any_gap_cups = hn::Zero(kTag);
    CellVector any_gap_caps = hn::Zero(kTag);
    for (std::size_t i = 0; i < words; i += kLanes) {
      const auto [below, below_west, above, above_west] = corner_at(zeros + i, stride);
      const CellVector roofs = hn::AndNot(above, below);
      const CellVector floors = hn::AndNot(below, above);
      const CellVector came_down = carry_along(roofs, roofs & above_west, roof_carry);
      const CellVector came_up = carry_along(floors, floors & below_west, floor_carry);
      const CellVector roof_ends = hn::AndNot(above | below, hn::AndNot(above_west, below_west));
      const CellVector floor_ends = hn::AndNot(above | below, hn::AndNot(below_west, above_west));
      const CellVector cups = (came_down & above) | hn::AndNot(came_up, floor_ends);
      const CellVector caps = (came_up & below) | hn::AndNot(came_down, roof_ends);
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

}  // namespace floodfront::HWY_NAMESPACE::bands
HWY_AFTER_NAMESPACE();

#endif
