// A window's keys and moves as seen along one axis, and the sweeps along it. Compiled once for each
// instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_VIEW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_VIEW_INL
#undef FLOODFRONT_EXPANSION_VIEW_INL
#else
#define FLOODFRONT_EXPANSION_VIEW_INL
#endif

#include <hwy/highway.h>

#include <algorithm>

#include "expansion/distance/paths/key_field.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PathTag = hn::ScalableTag<PathKey>;
using CostTag = hn::ScalableTag<double>;
using PathVector = hn::Vec<PathTag>;
inline constexpr int kPathLanes = hn::MaxLanes(PathTag{});

/// One value for each cell of a window, slice after slice, with margins that a move out of it may read.
template <class Value, int kDimensions>
struct WindowArray {
  static constexpr int kSide = window_side(kDimensions);
  static constexpr int kSlice = kDimensions == 3 ? kSide * kSide : kSide;
  static constexpr int kCells = kSide * kSlice;
  static constexpr int kMargin = kSlice + 2 * kSide;

  alignas(kCacheLine) Value all[kMargin + kCells + kMargin];

  Value* cells() { return all + kMargin; }
  [[nodiscard]] const Value* cells() const { return all + kMargin; }
};

/// Makes the slowest axis the fastest, by transposing a matrix that has a row for each slice.
template <class Value, int kDimensions>
HWY_NOINLINE void turn(const WindowArray<Value, kDimensions>& from, WindowArray<Value, kDimensions>& to) {
  using Array = WindowArray<Value, kDimensions>;
  const hn::ScalableTag<Value> tag;
  for (int row = 0; row < Array::kSide; row += kPathLanes)
    for (int column = 0; column < Array::kSlice; column += kPathLanes) {
      hn::Vec<decltype(tag)> square[kPathLanes];
      HWY_UNROLL(8)
      for (int i = 0; i < kPathLanes; ++i)
        square[i] = hn::Load(tag, from.cells() + (row + i) * Array::kSlice + column);
#if HWY_TARGET != HWY_SCALAR
      // Each round moves one bit of a value's column into its row.
      constexpr int kRounds = std::countr_zero(unsigned{kPathLanes});
      HWY_UNROLL(3)
      for (int round = 0; round < kRounds; ++round) {
        hn::Vec<decltype(tag)> dealt[kPathLanes];
        HWY_UNROLL(4)
        for (int i = 0; i < kPathLanes / 2; ++i) {
          dealt[i] = hn::ConcatEven(tag, square[2 * i + 1], square[2 * i]);
          dealt[kPathLanes / 2 + i] = hn::ConcatOdd(tag, square[2 * i + 1], square[2 * i]);
        }
        HWY_UNROLL(8)
        for (int i = 0; i < kPathLanes; ++i) square[i] = dealt[i];
      }
#endif
      HWY_UNROLL(8)
      for (int i = 0; i < kPathLanes; ++i)
        hn::Store(square[i], tag, to.cells() + (column + i) * Array::kSide + row);
    }
}

/// Gives each place of a line the value of the next (1) or of the one before (-1), round its ends.
template <int kBy, int kVectors>
HWY_INLINE void rotate(PathVector (&line)[kVectors]) {
  const PathTag tag;
  const auto wanted = hn::Iota(tag, kBy);
  const auto lanes = hn::And(wanted, hn::Set(tag, kPathLanes - 1));
  PathVector turned[kVectors];
  HWY_UNROLL(8)
  for (int i = 0; i < kVectors; ++i)
    turned[i] = hn::TableLookupLanes(line[i], hn::IndicesFromVec(tag, lanes));
  HWY_UNROLL(8)
  for (int i = 0; i < kVectors; ++i)
    line[i] = hn::IfThenElse(hn::Eq(wanted, lanes), turned[i], turned[(i + kVectors + kBy) % kVectors]);
}

/// The window with one axis slowest. Its `kMoves` moves are those that go at least as far along that axis as
/// along any other, so the cells of a slice do not depend on each other, and one sweep follows any path that
/// keeps within 45 degrees of the axis.
template <int kDimensions, int kMoves>
class AxisView {
  using Keys = WindowArray<PathKey, kDimensions>;
  static constexpr int kSide = Keys::kSide;
  static constexpr int kSlice = Keys::kSlice;
  static constexpr int kCells = Keys::kCells;

 public:
  Keys keys;
  WindowArray<double, kDimensions> costs;  ///< scaled; infinite for walls

  void prepare(const KeyField& field, int axis) {
    field_ = &field;
    for (int slower = 0; slower < kDimensions; ++slower)
      strides_[(axis + 1 + slower) % kDimensions] = slower == 0 ? 1 : slower == 1 ? kSide : kSlice;
    for (int move = 0; move < kMoves; ++move)
      moves_[move] = &*std::ranges::find(field.stencil.moves(), kApart[move],
                                         [&](const PathMove& any) { return apart(any.step); });
    std::ranges::fill(keys.all, field.beyond);
    std::ranges::fill(costs.all, kNoReach);
    for (Keys& prices : prices_) std::ranges::fill(prices.all, kThroughWall);
  }

  /// From the costs, for a window whose first row is `top`.
  void price_moves(std::int64_t top) {
    const bool by_row = !field_->survey.growth().row_spacings.empty();
    for (int move = 0; move < kMoves; ++move) {
      if (top_ < 0 || (by_row && top != top_))
        for (int y = 0; y < kSide; ++y) factors_[move][y] = field_->stencil.factor(*moves_[move], top + y);
      if (!moves_[move]->crossed.empty()) {
        price<2, 0>(move);
      } else if (moves_[move]->passed.size() > 2) {
        price<0, 6>(move);
      } else {
        moves_[move]->passed.empty() ? price<0, 0>(move) : price<0, 2>(move);
      }
    }
    top_ = top;
  }

  /// Sweeps down and up, and returns whether a key fell.
  HWY_NOINLINE bool sweep() {
    const PathTag tag;
    auto fallen = hn::Zero(tag);
    // Each way waits for the slice that it has just stored, so the two take turns.
    for (int slice = 1; slice < kSide - 1; ++slice)
      for (int line = 0; line < kSlice; line += kSide) {
        fallen = hn::Or(fallen, lower<-1>(slice * kSlice + line, kEachMove));
        fallen = hn::Or(fallen, lower<1>((kSide - 2 - slice) * kSlice + line, kEachMove));
      }
    return !hn::AllTrue(tag, hn::Eq(fallen, hn::Zero(tag)));
  }

 private:
  static constexpr int kVectors = kSide / kPathLanes;
  static constexpr std::make_integer_sequence<int, kMoves> kEachMove{};

  // How far each move goes in the arrays.
  static constexpr std::array<int, kMoves> kApart = [] {
    std::array<int, kMoves> all{};
    // The straight move, and then the diagonal ones; in a plane, the next line is that of the knight's moves.
    constexpr std::array kInPlane{0, -1, 1, kSide - 1, kSide + 1};
    constexpr std::array kInVolume{0, -1, 1, kSide - 1, kSide, kSide + 1, -kSide - 1, -kSide, -kSide + 1};
    for (int move = 0; move < kMoves; ++move)
      all[move] = kSlice + (kDimensions == 3 ? kInVolume[move] : kInPlane[move]);
    return all;
  }();

  // Lowers a line by the moves from the slices before it (-1) or after it (1). Returns the bits that changed.
  template <int kWay, int... kMove>
  HWY_INLINE PathVector lower(int line, std::integer_sequence<int, kMove...> /*moves*/) {
    const PathTag tag;
    PathKey* const cells = keys.cells() + line;
    PathVector least[kVectors];
    HWY_UNROLL(8)
    for (int i = 0; i < kVectors; ++i) least[i] = hn::Load(tag, cells + i * kPathLanes);
    (offer<kWay, kMove>(line, least), ...);
    auto changed = hn::Zero(tag);
    HWY_UNROLL(8)
    for (int i = 0; i < kVectors; ++i) {
      changed = hn::Or(changed, hn::Xor(least[i], hn::Load(tag, cells + i * kPathLanes)));
      hn::Store(least[i], tag, cells + i * kPathLanes);
    }
    return changed;
  }

  // A load across two recent stores would wait for both, so whole vectors are loaded and then shifted.
  template <int kWay, int kMove>
  HWY_INLINE void offer(int line, PathVector (&least)[kVectors]) const {
    constexpr int kAside = (kApart[kMove] + 1) % kSide - 1;
    const PathTag tag;
    const int other = line + kWay * (kApart[kMove] - kAside);
    const PathKey* const prices = prices_[kMove].cells() + std::min(line, other);
    PathVector offers[kVectors];
    HWY_UNROLL(8)
    for (int i = 0; i < kVectors; ++i) {
      offers[i] = hn::Load(tag, keys.cells() + other + i * kPathLanes);
      if constexpr (kWay < 0) offers[i] = hn::Add(offers[i], hn::Load(tag, prices + i * kPathLanes));
    }
    if constexpr (kAside != 0) rotate<kWay * kAside>(offers);
    HWY_UNROLL(8)
    for (int i = 0; i < kVectors; ++i) {
      if constexpr (kWay > 0) offers[i] = hn::Add(offers[i], hn::Load(tag, prices + i * kPathLanes));
      least[i] = hn::Min(least[i], offers[i]);
    }
  }

  [[nodiscard]] int apart(const Offset& step) const {
    return step[0] * strides_[0] + step[1] * strides_[1] + step[2] * strides_[2];
  }

  // A move's price is kept at the cell where it starts.
  template <int kCrossed, int kPassed>
  HWY_NOINLINE void price(int move) {
    const CostTag tag;
    std::array<int, kCrossed + kPassed> others{};
    std::ranges::transform(kCrossed > 0 ? moves_[move]->crossed : moves_[move]->passed, others.begin(),
                           [&](const Offset& step) { return apart(step); });
    const int end = kApart[move];
    const int shift = field_->rank_bits;
    const auto wall = hn::Set(tag, kNoReach);
    // Adding 2^52 leaves a smaller whole number in a double's low bits.
    const auto magic = hn::Set(tag, 0x1p52);
    const auto too_dear = hn::Set(tag, std::min(0x1p52, static_cast<double>(kTooFar >> shift)));
    const bool rows_across = strides_[1] == 1;
    const double* const factors = factors_[move].data();
    PathKey* const prices = prices_[move].cells();
    for (int cell = 0; cell < kCells; cell += kPathLanes) {
      const double* const cost = costs.cells() + cell;
      auto sum = hn::Add(hn::Load(tag, cost), hn::LoadU(tag, cost + end));
      if constexpr (kCrossed > 0)
        sum = hn::Add(sum, hn::Add(hn::LoadU(tag, cost + others[0]), hn::LoadU(tag, cost + others[1])));
      auto dearest = sum;
      if constexpr (kPassed > 0)
        for (const int other : others) dearest = hn::Max(dearest, hn::LoadU(tag, cost + other));
      const auto factor =
          rows_across ? hn::LoadU(tag, factors + cell % kSide) : hn::Set(tag, factors[cell / kSide % kSide]);
      const auto measure = hn::Floor(hn::Mul(sum, factor));
      const auto whole = hn::BitCast(PathTag{}, hn::Xor(hn::Add(measure, magic), magic));
      const auto price = hn::IfThenElse(hn::RebindMask(PathTag{}, hn::Lt(measure, too_dear)),
                                        hn::ShiftLeftSame(whole, shift), hn::Set(PathTag{}, kTooFar));
      hn::Store(hn::IfThenElse(hn::RebindMask(PathTag{}, hn::Eq(dearest, wall)),
                               hn::Set(PathTag{}, kThroughWall), price),
                PathTag{}, prices + cell);
    }
  }

  const KeyField* field_ = nullptr;
  Offset strides_{};
  std::array<const PathMove*, kMoves> moves_{};
  std::int64_t top_ = -1;  // of the window that the factors are for
  std::array<std::array<double, kSide>, kMoves> factors_{};
  std::array<Keys, kMoves> prices_;
};

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
