// The 3BV of one narrow board in each vector lane, a row to a piece. Compiled once for each
// instruction set.
//
// Openings are counted without labelling them. The Euler number of the zeros, openings minus holes, is
// a sum over 2x2 windows. A hole is a 4-connected group of other cells that does not reach the edge;
// holes are rare, and a flood from the edge that leaves nothing dry shows that there is none.
#if defined(FLOODFRONT_SAMPLING_COUNT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_SAMPLING_COUNT_INL
#undef FLOODFRONT_SAMPLING_COUNT_INL
#else
#define FLOODFRONT_SAMPLING_COUNT_INL
#endif

#include <hwy/highway.h>

#include "minesweeper/sampling/draw-inl.hpp"
#include "minesweeper/sampling/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

using Boards = hn::CappedTag<Piece, kMostLanes>;
using LaneRow = hn::Vec<Boards>;

/// Rows 1 to the height, and one more at each end. They are kept as numbers because GCC cannot
/// construct an array of NEON vectors.
class LaneRows {
 public:
  HWY_INLINE LaneRow operator[](std::size_t y) const { return hn::Load(Boards(), &pieces_[y * kLanes]); }
  HWY_INLINE void set(std::size_t y, LaneRow row) { hn::Store(row, Boards(), &pieces_[y * kLanes]); }

 private:
  static constexpr std::size_t kLanes = hn::MaxLanes(Boards());
  HWY_ALIGN std::array<Piece, (kMostLaneRows + 2) * kLanes> pieces_;
};

HWY_INLINE bool is_empty(LaneRow row) { return hn::AllTrue(Boards(), hn::Eq(row, hn::Zero(Boards()))); }

HWY_INLINE LaneRow widen(LaneRow row) { return row | hn::ShiftLeft<1>(row) | hn::ShiftRight<1>(row); }

/// Spreads `wet` along the runs of `ground` that hold it: eastwards to the end, westwards by two cells.
///   ground  0111100   (bit 0, the west, is on the right)
///   wet     0001000
///   sum     1000100   the carry clears the run from the wet cell on
HWY_INLINE LaneRow soak(LaneRow wet, LaneRow ground) {
  const LaneRow east = hn::AndNot(ground + wet, ground);
  wet = wet | (hn::ShiftRight<1>(wet) & ground);
  wet = wet | (hn::ShiftRight<1>(wet) & ground);
  return wet | east;
}

class LaneCounter {
 public:
  explicit LaneCounter(const Recipe& recipe)
      : cells_(hn::Set(Boards(), static_cast<Piece>(low_bits(static_cast<std::int64_t>(recipe.width))))),
        width_(recipe.width),
        height_(recipe.height) {
    for (const std::size_t y : {std::size_t{0}, height_ + 1}) {
      mines_.set(y, hn::Zero(Boards()));
      zeros_.set(y, hn::Zero(Boards()));
    }
  }

  LaneRow clicks(const Piece* strings) {
    for (std::size_t y = 1; y <= height_; ++y)
      mines_.set(y, cells_from(Boards(), strings, (y - 1) * width_) & cells_);
    for (std::size_t y = 1; y <= height_; ++y) {
      ground_.set(y, widen(mines_[y - 1] | mines_[y] | mines_[y + 1]) & cells_);
      zeros_.set(y, ground_[y] ^ cells_);
    }
    return lone_cells_and_euler_number() + holes();
  }

 private:
  // The Euler number is the windows  . .  less the windows  . 0  where 0 is a zero, . is not,
  //                                  . 0                    0 ?  and ? is either.
  [[nodiscard]] LaneRow lone_cells_and_euler_number() const {
    LaneRow count = hn::Zero(Boards());
    for (std::size_t y = 1; y <= height_; ++y) {
      const LaneRow above = zeros_[y - 1];
      const LaneRow both = above | zeros_[y];
      const LaneRow lone = hn::AndNot(widen(both | zeros_[y + 1]) | mines_[y], cells_);
      const LaneRow starts = hn::AndNot(above | hn::ShiftLeft<1>(both), zeros_[y]);
      const LaneRow joins = above & hn::ShiftLeft<1>(hn::AndNot(above, zeros_[y]));
      count = count + hn::PopulationCount(lone | starts) - hn::PopulationCount(joins);
    }
    return count;
  }

  LaneRow holes() {
    const LaneRow sides = hn::Set(Boards(), 1 | Piece{1} << (width_ - 1));
    for (std::size_t y = 1; y <= height_; ++y)
      wet_.set(y, y == 1 || y == height_ ? ground_[y] : ground_[y] & sides);
    LaneRow count = hn::Zero(Boards());
    while (!flood()) count = count + wet_one_dry_cell();
    return count;
  }

  /// Spreads the water as far as it goes. Returns whether all the ground is wet, in every lane.
  bool flood() {
    while (true) {
      LaneRow wet = wet_[1];
      for (std::size_t y = 2; y < height_; ++y) {
        wet = soak(wet_[y] | (wet & ground_[y]), ground_[y]);
        wet_.set(y, wet);
      }
      LaneRow dry = hn::Zero(Boards());
      LaneRow gained = hn::Zero(Boards());
      wet = wet_[height_];
      for (std::size_t y = height_ - 1; y >= 2; --y) {
        wet = soak(wet_[y] | (wet & ground_[y]), ground_[y]);
        gained = gained | (wet ^ wet_[y]);
        dry = dry | (wet ^ ground_[y]);
        wet_.set(y, wet);
      }
      if (is_empty(dry)) return true;
      if (is_empty(gained)) return false;
    }
  }

  /// Returns 1 in the lanes that had a dry cell, and 0 in the others.
  LaneRow wet_one_dry_cell() {
    const LaneRow none = hn::Zero(Boards());
    LaneRow found = none;
    for (std::size_t y = 2; y < height_; ++y) {
      const LaneRow dry = hn::IfThenElseZero(hn::Eq(found, none), ground_[y] ^ wet_[y]);
      wet_.set(y, wet_[y] | (dry & (none - dry)));
      found = found | dry;
    }
    return hn::IfThenZeroElse(hn::Eq(found, none), hn::Set(Boards(), 1));
  }

  LaneRows mines_;
  LaneRows zeros_;
  LaneRows ground_;  // the cells that are not zeros
  LaneRows wet_;     // the ground that the flood has reached
  LaneRow cells_;
  std::size_t width_;
  std::size_t height_;
};

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
