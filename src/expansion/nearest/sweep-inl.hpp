// Least keys over a tile. A sweep carries keys down and up all columns at once; for the rows, the tile is
// transposed. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_SWEEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_SWEEP_INL
#undef FLOODFRONT_EXPANSION_SWEEP_INL
#else
#define FLOODFRONT_EXPANSION_SWEEP_INL
#endif

#include <hwy/highway.h>

#include "expansion/nearest/line-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

template <class Key>
struct alignas(64) KeyGrid {
  Key lines[kTileSide][kTileSide];
};

template <class Key>
HWY_INLINE void fill(KeyGrid<Key>& grid, Key key) {
  HWY_UNROLL(8)
  for (Key* line : grid.lines)
    for (int x = 0; x < kTileSide; x += kKeyLanes<Key>) store(all<Key>(key), line + x);
}

/// Vectors interleave within blocks of 16 bytes, so squares of that width are transposed: by as many
/// perfect shuffles of their lines as it takes to bring a pack of that many cards back into order.
template <class Key>
HWY_NOINLINE void transpose(const KeyGrid<Key>& from, KeyGrid<Key>& to) {
#if HWY_TARGET == HWY_SCALAR
  for (int y = 0; y < kTileSide; ++y)
    for (int x = 0; x < kTileSide; ++x) to.lines[x][y] = from.lines[y][x];
#else
  constexpr int kSquare = 16 / sizeof(Key);
  const KeyTag<Key> tag;
  const hn::Full128<Key> block;
  for (int y = 0; y < kTileSide; y += kKeyLanes<Key>) {
    for (int x = 0; x < kTileSide; x += kSquare) {
      KeyVector<Key> lines[2][kSquare];
      for (int i = 0; i < kSquare; ++i) {
        const auto upper = hn::Load(block, &from.lines[y + i][x]);
#if HWY_CAP_GE256
        lines[0][i] = hn::Combine(tag, hn::Load(block, &from.lines[y + kSquare + i][x]), upper);
#else
        lines[0][i] = upper;
#endif
      }
      int now = 0;
      HWY_UNROLL(4)
      for (int width = 1; width < kSquare; width *= 2, now ^= 1) {
        HWY_UNROLL(8)
        for (int i = 0; i < kSquare / 2; ++i) {
          lines[now ^ 1][2 * i] = hn::InterleaveLower(tag, lines[now][i], lines[now][i + kSquare / 2]);
          lines[now ^ 1][2 * i + 1] = hn::InterleaveUpper(tag, lines[now][i], lines[now][i + kSquare / 2]);
        }
      }
      for (int i = 0; i < kSquare; ++i) store(lines[now][i], &to.lines[x + i][y]);
    }
  }
#endif
}

/// Moves the keys in `carried` on to the next line, and leaves the lesser keys in both.
template <bool kDiagonals, class Key>
HWY_INLINE void relax(KeyVector<Key>* carried, Key* line, const Key* costs, KeyVector<Key>& changes) {
  constexpr int kParts = kTileSide / kKeyLanes<Key>;
  const KeyVector<Key> none = all<Key>(kUnreached<Key>);
  KeyVector<Key> before = none;
  for (int part = 0, x = 0; part < kParts; ++part, x += kKeyLanes<Key>) {
    KeyVector<Key> best = carried[part];
    if constexpr (kDiagonals) {
      best = hn::Min(best, least_beside<Key>(before, best, part + 1 < kParts ? carried[part + 1] : none));
      before = carried[part];
    }
    const KeyVector<Key> old = load(line + x);
    carried[part] = hn::Min(old, capped_sum(best, load(costs + x)));
    store(carried[part], line + x);
    changes = hn::Or(changes, hn::Xor(old, carried[part]));
  }
}

/// Lowers each key to what a walk from line to line offers, at the cost of each cell that it enters, and says
/// whether any key fell. Without diagonals, a second sweep would change nothing.
template <bool kDiagonals, class Key>
HWY_NOINLINE bool sweep(KeyGrid<Key>& keys, const KeyGrid<Key>& costs) {
  constexpr int kParts = kTileSide / kKeyLanes<Key>;
  constexpr int kLast = kTileSide - 1;
  KeyVector<Key> down[kParts];
  KeyVector<Key> up[kParts];
  for (int part = 0; part < kParts; ++part) {
    down[part] = load(keys.lines[0] + part * kKeyLanes<Key>);
    up[part] = load(keys.lines[kLast] + part * kKeyLanes<Key>);
  }
  // Each line waits for the one before, so the two directions go side by side.
  KeyVector<Key> changes = all<Key>(0);
  HWY_UNROLL(4)
  for (int y = 1; y <= kLast; ++y) {
    relax<kDiagonals>(down, keys.lines[y], costs.lines[y], changes);
    relax<kDiagonals>(up, keys.lines[kLast - y], costs.lines[kLast - y], changes);
  }
  return !hn::AllTrue(KeyTag<Key>{}, hn::Eq(changes, all<Key>(0)));
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
