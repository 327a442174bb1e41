// One player crosses a tile without walls. Its far sides follow from its near ones, and the inside is never
// touched. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_OPEN_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_OPEN_TILE_INL
#undef FLOODFRONT_EXPANSION_OPEN_TILE_INL
#else
#define FLOODFRONT_EXPANSION_OPEN_TILE_INL
#endif

#include <hwy/highway.h>

#include "expansion/nearest/line-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

/// Adds the tile to `result`, except for its picture and last round. For 4 neighbours, no seeds, and inflows
/// of one player whose limit is out of reach.
inline HWY_NOINLINE void cross_open_tile(std::span<const Inflow> inflows, TileResult& result) {
  using Byte = std::uint8_t;
  constexpr int kLast = kTileSide - 1;
  static constexpr auto kFromFirst = line_of<Byte>([](int i) { return i; });
  static constexpr auto kFromLast = line_of<Byte>([](int i) { return kLast - i; });
  std::int64_t base = kNoLimit;
  for (const Inflow& inflow : inflows) base = std::min(base, inflow.stretch.base);

  Byte lines[4][kTileSide];
  for (Byte* line : lines)
    for (int x = 0; x < kTileSide; x += kKeyLanes<Byte>) store(all<Byte>(kUnreached<Byte>), line + x);
  for (const auto& [stretch, side, pending] : inflows) {
    const auto delay =
        all<Byte>(static_cast<Byte>(std::min<std::int64_t>(stretch.base - base, kUnreached<Byte>)));
    for (int x = 0; x < kTileSide; x += kKeyLanes<Byte>)
      lower(lines[side], stretch.cells, x, capped_sum(load(&stretch.later[x]), delay));
  }
  for (const Inflow& inflow : inflows) walk_along(lines[inflow.side]);

  // The shortest way from a side to the next leads through their corner.
  for (const TileSide side : kTileSides) {
    const int end = side % 2 * kLast;
    const auto by_first_corner = all<Byte>(lines[is_row(side) ? kWest : kNorth][end]);
    const auto by_last_corner = all<Byte>(lines[is_row(side) ? kEast : kSouth][end]);
    Stretch& stretch = result.rim[side].add();
    Byte* const steps = stretch.later.data();
    for (int x = 0; x < kTileSide; x += kKeyLanes<Byte>) {
      const auto straight =
          hn::Min(load(lines[side] + x), capped_sum(load(lines[opposite(side)] + x), all<Byte>(kLast)));
      const auto round_corner = hn::Min(capped_sum(by_first_corner, load(&kFromFirst[x])),
                                        capped_sum(by_last_corner, load(&kFromLast[x])));
      store(hn::Min(straight, round_corner), steps + x);
    }
    const Byte least = least_in(steps, kWholeLine);
    for (int x = 0; x < kTileSide; x += kKeyLanes<Byte>)
      store(hn::Sub(load(steps + x), all<Byte>(least)), steps + x);
    stretch.base = base + least;
    stretch.player = inflows.front().stretch.player;
    stretch.cells = kWholeLine;
  }
  result.shares.add() = {inflows.front().stretch.player, kTileCells};
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
