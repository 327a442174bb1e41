// 32x32 cells in vector registers. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_WINDOW_INL
#undef FLOODFRONT_EXPANSION_WINDOW_INL
#else
#define FLOODFRONT_EXPANSION_WINDOW_INL
#endif

#include <hwy/highway.h>

#include "expansion/nearest/line-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

inline constexpr int kRowLanes = kKeyLanes<CellLine>;
inline constexpr int kWindowParts = kTileSide / kRowLanes;
inline constexpr int kPartsInHand = kWindowParts / 4;

/// The rows are dealt out to four hands of eight: lane i of hand j is row 4 * i + j. So three rows in four
/// have the row above them in the same lane of another register, and a step north or south moves only one
/// hand.
struct Window {
#if HWY_TARGET == HWY_NEON
  // g++ would compile an implicit one for the base target, where the vectors' own cannot be inlined.
  Window() {}
#endif
  KeyVector<CellLine> parts[kWindowParts];
};

HWY_INLINE Window operator|(Window a, const Window& b) {
  for (int i = 0; i < kWindowParts; ++i) a.parts[i] = hn::Or(a.parts[i], b.parts[i]);
  return a;
}
HWY_INLINE Window operator&(Window a, const Window& b) {
  for (int i = 0; i < kWindowParts; ++i) a.parts[i] = hn::And(a.parts[i], b.parts[i]);
  return a;
}
HWY_INLINE Window operator^(Window a, const Window& b) {
  for (int i = 0; i < kWindowParts; ++i) a.parts[i] = hn::Xor(a.parts[i], b.parts[i]);
  return a;
}

HWY_INLINE Window load_window(const TileBits& bits) {
  Window window;
  for (int i = 0; i < kWindowParts; ++i) window.parts[i] = load(&bits.dealt[i * kRowLanes]);
  return window;
}
HWY_INLINE void store_window(const Window& window, TileBits& bits) {
  for (int i = 0; i < kWindowParts; ++i) store(window.parts[i], &bits.dealt[i * kRowLanes]);
}

/// Some cells along a side.
HWY_INLINE Window window_along(TileSide side, const SidePlaces& places, CellLine cells) {
  const CellLine place = CellLine{1} << places[side];
  Window window = load_window(kDiagonal);
  for (auto& rows : window.parts)
    rows = hn::IfThenElseZero(hn::TestBit(all<CellLine>(is_row(side) ? place : cells), rows),
                              all<CellLine>(is_row(side) ? cells : place));
  return window;
}

HWY_INLINE bool is_empty(const Window& window) {
  KeyVector<CellLine> any = window.parts[0];
  for (const auto& rows : window.parts) any = hn::Or(any, rows);
  return hn::AllTrue(KeyTag<CellLine>{}, hn::Eq(any, all<CellLine>(0)));
}

/// The neighbours of `cells` that lie within the window, and perhaps the cells themselves.
HWY_INLINE Window spread(const Window& cells, Neighbours neighbours) {
  Window near = cells;
  for (auto& rows : near.parts) rows = hn::Or(hn::Add(rows, rows), hn::ShiftRight<1>(rows));
  const Window moving = neighbours == Neighbours::kFour ? cells : cells | near;
  constexpr int kLastHand = kWindowParts - kPartsInHand;
  const auto* const rows = moving.parts;
  const auto none = all<CellLine>(0);
  for (int i = 0; i < kWindowParts; ++i) {
    const auto above = i >= kPartsInHand ? rows[i - kPartsInHand]
                                         : lanes_before<CellLine>(i > 0 ? rows[kLastHand + i - 1] : none,
                                                                  rows[kLastHand + i]);
    const auto below = i < kLastHand
                           ? rows[i + kPartsInHand]
                           : lanes_after<CellLine>(rows[i - kLastHand],
                                                   i + 1 < kWindowParts ? rows[i - kLastHand + 1] : none);
    near.parts[i] = hn::Or(near.parts[i], hn::Or(above, below));
  }
  return near;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
