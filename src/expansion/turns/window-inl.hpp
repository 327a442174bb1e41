// 32x32 cells in vector registers. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_WINDOW_INL
#undef FLOODFRONT_EXPANSION_WINDOW_INL
#else
#define FLOODFRONT_EXPANSION_WINDOW_INL
#endif

#include <hwy/highway.h>

#include <cstring>

#include "expansion/front.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RowTag = hn::CappedTag<std::uint32_t, 8>;
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(RowTag{}));
inline constexpr int kParts = 8 / kLanes;

/// Eight lanes of 32 bits, in as many vectors as that takes.
struct Lanes {
#if HWY_TARGET == HWY_NEON
  // g++ would compile an implicit one for the base target, where the vectors' own cannot be inlined.
  Lanes() {}
#endif
  hn::Vec<RowTag> part[kParts];
};

HWY_INLINE Lanes all_lanes(std::uint32_t bits) {
  Lanes lanes;
  for (auto& part : lanes.part) part = hn::Set(RowTag{}, bits);
  return lanes;
}
HWY_INLINE Lanes operator|(Lanes a, const Lanes& b) {
  for (int i = 0; i < kParts; ++i) a.part[i] = hn::Or(a.part[i], b.part[i]);
  return a;
}
HWY_INLINE Lanes operator&(Lanes a, const Lanes& b) {
  for (int i = 0; i < kParts; ++i) a.part[i] = hn::And(a.part[i], b.part[i]);
  return a;
}
HWY_INLINE Lanes operator^(Lanes a, const Lanes& b) {
  for (int i = 0; i < kParts; ++i) a.part[i] = hn::Xor(a.part[i], b.part[i]);
  return a;
}
template <int kBits>
HWY_INLINE Lanes shift_left(Lanes a) {
  for (auto& part : a.part) part = kBits == 1 ? hn::Add(part, part) : hn::ShiftLeft<kBits>(part);
  return a;
}
template <int kBits>
HWY_INLINE Lanes shift_right(Lanes a) {
  for (auto& part : a.part) part = hn::ShiftRight<kBits>(part);
  return a;
}

/// Lane i of the result is lane (i + kBy) % 8 of `a`.
template <int kBy>
HWY_INLINE Lanes rotate(const Lanes& a) {
  Lanes rotated;
  for (int i = 0; i < kParts; ++i) {
#if HWY_TARGET == HWY_SCALAR
    rotated.part[i] = a.part[(i + kBy) % kParts];
#elif HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
    static constexpr std::int32_t kTwice[16] = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
    rotated.part[i] = hn::TableLookupLanes(a.part[i], hn::SetTableIndices(RowTag{}, kTwice + kBy));
#else
    static_assert(kParts == 2);
    const int low = (i + kBy / 4) % 2;
    rotated.part[i] = hn::CombineShiftRightBytes<4 * (kBy % 4)>(RowTag{}, a.part[1 - low], a.part[low]);
#endif
  }
  return rotated;
}

/// 32 rows of a strip, a byte each, from the two tiles at `north` and the two at `south`.
HWY_INLINE Lanes load_strip(const Tile* north, const Tile* south) {
  Lanes lanes;
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  const hn::Full128<Tile> half;
  lanes.part[0] =
      hn::BitCast(RowTag{}, hn::Combine(hn::Full256<Tile>{}, hn::LoadU(half, south), hn::LoadU(half, north)));
#else
  std::memcpy(static_cast<void*>(lanes.part), north, 2 * sizeof(Tile));
  std::memcpy(static_cast<void*>(lanes.part + kParts / 2), south, 2 * sizeof(Tile));
#endif
  return lanes;
}

/// The same from four tiles in a row, and back.
HWY_INLINE Lanes load_strip(const Tile* tiles) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  return {{hn::BitCast(RowTag{}, hn::LoadU(hn::Full256<Tile>{}, tiles))}};
#else
  return load_strip(tiles, tiles + 2);
#endif
}
HWY_INLINE void store_strip(const Lanes& lanes, Tile* tiles) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  hn::StoreU(hn::BitCast(hn::Full256<Tile>{}, lanes.part[0]), hn::Full256<Tile>{}, tiles);
#else
  std::memcpy(tiles, &lanes, sizeof lanes);
#endif
}

// With every operation on a window inline, the kernels take minutes to compile under AddressSanitizer.
#if HWY_IS_ASAN
#define FLOODFRONT_WINDOW_INLINE inline HWY_NOINLINE
#else
#define FLOODFRONT_WINDOW_INLINE HWY_INLINE
#endif

/// Lane i of `rows[j]` is row 4 * i + j. Dealt out like this, three rows in four have the row above them
/// in the same lane of another register, and a step north or south costs one rotation in all.
struct Window {
  Lanes rows[4];
};

FLOODFRONT_WINDOW_INLINE Window operator|(const Window& a, const Window& b) {
  return {{a.rows[0] | b.rows[0], a.rows[1] | b.rows[1], a.rows[2] | b.rows[2], a.rows[3] | b.rows[3]}};
}
FLOODFRONT_WINDOW_INLINE Window operator&(const Window& a, const Window& b) {
  return {{a.rows[0] & b.rows[0], a.rows[1] & b.rows[1], a.rows[2] & b.rows[2], a.rows[3] & b.rows[3]}};
}
FLOODFRONT_WINDOW_INLINE Window operator^(const Window& a, const Window& b) {
  return {{a.rows[0] ^ b.rows[0], a.rows[1] ^ b.rows[1], a.rows[2] ^ b.rows[2], a.rows[3] ^ b.rows[3]}};
}
FLOODFRONT_WINDOW_INLINE Window empty_window() {
  return {{all_lanes(0), all_lanes(0), all_lanes(0), all_lanes(0)}};
}

/// Swaps the upper `kBits` of each 2 * kBits in `a` with the lower ones in `b`.
template <int kBits>
FLOODFRONT_WINDOW_INLINE void swap_across(Lanes& a, Lanes& b) {
  const Lanes differing = (shift_right<kBits>(a) ^ b) & all_lanes(kBits == 8 ? 0x00FF00FF : 0x0000FFFF);
  b = b ^ differing;
  a = a ^ shift_left<kBits>(differing);
}

/// Turns four strips into rows, and rows back into strips: byte j of register s trades places with
/// byte s of register j, in every lane.
FLOODFRONT_WINDOW_INLINE Window transposed(Window window) {
  swap_across<8>(window.rows[0], window.rows[1]);
  swap_across<8>(window.rows[2], window.rows[3]);
  swap_across<16>(window.rows[0], window.rows[2]);
  swap_across<16>(window.rows[1], window.rows[3]);
  return window;
}

/// The 4x4 tiles whose north-west one is at `corner`.
FLOODFRONT_WINDOW_INLINE Window load_window(const Tile* corner, std::size_t strip) {
  return transposed({{load_strip(corner), load_strip(corner + strip), load_strip(corner + 2 * strip),
                      load_strip(corner + 3 * strip)}});
}

FLOODFRONT_WINDOW_INLINE Window window_of(const Block& north_west, const Block& south_west,
                                          const Block& north_east, const Block& south_east) {
  return transposed(
      {{load_strip(&north_west[0], &south_west[0]), load_strip(&north_west[2], &south_west[2]),
        load_strip(&north_east[0], &south_east[0]), load_strip(&north_east[2], &south_east[2])}});
}

/// A patch in each of a window's four blocks, in the order of a block's tiles.
using Quarters = std::array<const Patch*, 4>;

FLOODFRONT_WINDOW_INLINE Window window_of(const Quarters& patches) {
  return window_of(patches[0]->cells, patches[1]->cells, patches[2]->cells, patches[3]->cells);
}

/// The block in the middle, 8 cells from every edge.
FLOODFRONT_WINDOW_INLINE Block centre_of(const Window& window) {
  const Window strips = transposed(window);
  Tile west[4];
  Tile east[4];
  store_strip(strips.rows[1], west);
  store_strip(strips.rows[2], east);
  return {{west[1], west[2], east[1], east[2]}};
}

FLOODFRONT_WINDOW_INLINE Window centre_cells() {
  static constexpr Tile kMiddleLanes[4] = {0, 0x00FFFF0000FFFF00, 0x00FFFF0000FFFF00, 0};
  const Lanes middle = load_strip(kMiddleLanes);
  return {{middle, middle, middle, middle}};
}

/// The inverse of `window_of`.
FLOODFRONT_WINDOW_INLINE std::array<Block, 4> quarters_of(const Window& window) {
  const Window strips = transposed(window);
  Tile tiles[4][4];
  for (int x = 0; x < 4; ++x) store_strip(strips.rows[x], tiles[x]);
  const auto block = [&](int x, int y) {
    return Block{{tiles[x][y], tiles[x][y + 1], tiles[x + 1][y], tiles[x + 1][y + 1]}};
  };
  return {block(0, 0), block(0, 2), block(2, 0), block(2, 2)};
}

FLOODFRONT_WINDOW_INLINE bool is_empty(const Window& window) {
  const Lanes any = window.rows[0] | window.rows[1] | window.rows[2] | window.rows[3];
  bool empty = true;
  for (const auto& part : any.part) empty &= hn::AllTrue(RowTag{}, hn::Eq(part, hn::Zero(RowTag{})));
  return empty;
}

/// The 4 neighbours of `cells` that lie within the window.
FLOODFRONT_WINDOW_INLINE Window spread_within(const Window& cells) {
  static constexpr Tile kInnerLanes[5] = {~Tile{0} << 32, ~Tile{0}, ~Tile{0}, ~Tile{0}, ~Tile{0} >> 32};
  Window reached{
      {rotate<7>(cells.rows[3]) & load_strip(kInnerLanes), cells.rows[0], cells.rows[1], cells.rows[2]}};
  reached = reached | Window{{cells.rows[1], cells.rows[2], cells.rows[3],
                              rotate<1>(cells.rows[0]) & load_strip(kInnerLanes + 1)}};
  for (int j = 0; j < 4; ++j)
    reached.rows[j] = reached.rows[j] | shift_left<1>(cells.rows[j]) | shift_right<1>(cells.rows[j]);
  return reached;
}

/// The neighbours of `cells`, and perhaps the cells themselves. The top and bottom rows count as
/// neighbours too, which is wrong, but so is ignoring what lies outside: either way an error starts at
/// the edge and moves inward by a cell a step, so that the centre is exact for 8 steps.
template <Neighbours kNeighbours>
FLOODFRONT_WINDOW_INLINE Window spread(const Window& cells) {
  Window sideways;
  for (int j = 0; j < 4; ++j) sideways.rows[j] = shift_left<1>(cells.rows[j]) | shift_right<1>(cells.rows[j]);
  const Window moving = kNeighbours == Neighbours::kFour ? cells : cells | sideways;
  const Window from_north{{rotate<7>(moving.rows[3]), moving.rows[0], moving.rows[1], moving.rows[2]}};
  const Window from_south{{moving.rows[1], moving.rows[2], moving.rows[3], rotate<1>(moving.rows[0])}};
  return sideways | from_north | from_south;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
