// From the bits of tiles to the caller's arrays of one value a cell. Owners start as 0 and rounds as -1,
// and a cell is taken only once, so writing is adding.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "expansion/turns/window_kernel.hpp"
#include "floodfront/expansion.hpp"

namespace floodfront::expansion {

/// For each tile of the field, some of its cells and the player who has them.
struct HeldTiles {
  ZeroedArray<Tile> cells;
  ZeroedArray<PlayerIndex> players;
};

/// Writes the owner and the rounds of some cells of the tile at `corner`, as `Ledger::write_tile` has them.
void write_one_tile(const Field& field, const Records& records, Point corner, Tile cells, Label owner,
                    std::int64_t first_round, const std::array<Tile, 3>& later);

/// Adds the gains to the held tiles, and writes the owners of those whose tile another player holds.
/// Threads may do this for different tiles at once.
void hold_gains(const Field& field, const Records& records, HeldTiles& held, std::span<const Player> players,
                std::span<const Gain> gains);

/// Writes the owners of the held cells in the rows from `first_y`, a multiple of kTileSide, up to `end_y`.
void write_held_rows(const Field& field, const Records& records, const HeldTiles& held,
                     std::span<const Player> players, std::int64_t first_y, std::int64_t end_y);

}  // namespace floodfront::expansion
