// A front is the cells that were taken last. Older cells have no free neighbour left.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <span>

#include "expansion/field.hpp"

namespace floodfront::expansion {

/// A place in Game::players, which is also the turn order. One past the last stands for the contest.
using PlayerIndex = std::uint32_t;
inline constexpr PlayerIndex kNobody = ~PlayerIndex{0};

// A cell of a front carries its player in its spare bits.
static_assert(kMaxPlayers < std::int64_t{1} << (64 - kCellBits));
constexpr Cell held_by(PlayerIndex player, Cell cell) {
  return Cell{player} << kCellBits | (cell & low_bits(kCellBits));
}
constexpr PlayerIndex player_of(Cell cell) { return static_cast<PlayerIndex>(cell >> kCellBits); }

/// The cells in ascending order of `key`, which is below `keys`, and otherwise in the same order.
template <class Key>
[[nodiscard]] RawVector<Cell> sorted_by(std::span<const Cell> cells, std::size_t keys, Key key) {
  std::vector<std::size_t> start(keys + 1);
  for (const Cell cell : cells) ++start[key(cell) + 1];
  std::partial_sum(start.begin(), start.end(), start.begin());
  RawVector<Cell> sorted(cells.size());
  for (const Cell cell : cells) sorted[start[key(cell)]++] = cell;
  return sorted;
}

/// 16x16 cells, as the tiles north-west, south-west, north-east and south-east.
struct Block : std::array<Tile, 4> {};
constexpr Block operator|(const Block& a, const Block& b) {
  return {{a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]}};
}
constexpr Block operator&(const Block& a, const Block& b) {
  return {{a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]}};
}
constexpr Block operator~(const Block& a) { return {{~a[0], ~a[1], ~a[2], ~a[3]}}; }
constexpr bool has_cells(const Block& a) { return (a[0] | a[1] | a[2] | a[3]) != 0; }

inline constexpr int kBlockSide = 2 * kTileSide;

constexpr TileIndex tile_in_block(TileIndex corner, int index, TileIndex strip) {
  return corner + index % 2 + index / 2 * strip;
}

/// One player's cells within one block.
struct Patch {
  Block cells;
  TileIndex corner;  ///< the block's north-west tile
  PlayerIndex player;
  std::uint32_t next;  ///< the link to the block's next patch, while windows are stepped
};

/// The front of one player, or of several with speed 1, who take their steps in lockstep.
/// It is either thin (a list of cells) or wide (a list of patches).
struct Front {
  /// In turn order.
  RawVector<Cell> cells{};

  /// Their blocks lie on one lattice, and those that share a block are in turn order.
  RawVector<Patch> patches{};
  std::int64_t patch_cells = 0;

  PlayerIndex sole_player = kNobody;  ///< kNobody if there are several
  std::int64_t speed = 1;
  std::int64_t steps = 0;  ///< taken so far

  /// A thin front is looked at again when it has this many cells, or has taken this many steps.
  std::int64_t review_size = 0;
  std::int64_t review_steps = 0;

  [[nodiscard]] bool wide() const { return !patches.empty(); }
  [[nodiscard]] bool empty() const { return cells.empty() && patches.empty(); }

  /// The round of a step, both counted from 1. Whoever is still moving has used every turn in full.
  [[nodiscard]] std::int64_t round_of(std::int64_t step) const { return (step - 1) / speed + 1; }
};

}  // namespace floodfront::expansion
