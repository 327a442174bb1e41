// A visit works a tile out afresh from the rims around it, and finds the neighbours that must follow.
// Offers only grow along a path, so there is just one state in which no tile needs a visit, and visits in any
// order arrive at it.
#pragma once

#include <vector>

#include "expansion/nearest/tile_state.hpp"
#include "expansion/nearest/tiling.hpp"

namespace floodfront::expansion {

/// A tile needs a visit, because of what `player` does there from `step` on.
struct Summons {
  TileIndex tile;
  PlayerIndex player;
  std::int64_t step;
  TileSide side;
  bool overtakes;  ///< whether that changes cells which the tile has reached already
};

/// A player within one tile, while the referee plays out the turns there.
struct Runner {
  TileBits front;
  TileBits owned;
  std::span<Inflow> inflows;
  std::span<const Seed> seeds;
  std::int64_t step;   ///< the next that may take a cell, or kNoLimit
  std::int64_t round;  ///< of that step
  PlayerIndex player;
};

/// What one thread visits with. It is large, but little of it is ever touched.
struct Visitor {
  Visitor(const Request& request_in, const Tiling& tiling_in, TileState* states_in, std::size_t tiles)
      : request(request_in),
        tiling(tiling_in),
        states(states_in),
        stretches(std::min(6 * tiles, (std::size_t{2} << 20) / sizeof(Stretch))),
        shares(std::min<std::size_t>(2 * tiles, 1 << 13)) {}

  const Request& request;
  const Tiling& tiling;
  TileState* states;
  /// What the game needs of every tile in the end.
  Findings findings = request.records_cells() ? Findings::kSharesAndPicture : Findings::kShares;
  Arena<Stretch> stretches;
  Arena<Share> shares;

  std::vector<Summons> summonses;    ///< grows with each visit
  std::vector<Summons> withdrawals;  ///< empty between visits
  Seams seams;
  TileResult result;
  ShortList<Inflow, kMostInflows + 1> inflows;  ///< with a spare place for an offer that turns out empty
  TileRim old_rim;
  NearSeeds near_seeds;
  std::vector<Runner> runners;
};

/// Visits a tile, and may write its cells to the caller's arrays. It reads the states of the tiles around,
/// and changes them only if the order of play matters. Returns false if no kernel can hold the tile's steps.
[[nodiscard]] bool visit_tile(Visitor& visitor, TileIndex tile);

/// Once no tile needs a visit: finds what the last one left out. It changes no rim.
[[nodiscard]] bool finish_tile(Visitor& visitor, TileIndex tile);

}  // namespace floodfront::expansion
