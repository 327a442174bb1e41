// The free cells of a game, laid out so that a cell's neighbours are near it in memory.
#pragma once

#include <array>
#include <cstdint>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "floodfront/expansion.hpp"

namespace floodfront::expansion {

/// 8x8 cells in one word: bit 8 * y + x.
using Tile = std::uint64_t;
inline constexpr int kTileSide = 8;
inline constexpr Tile kWestEdge = 0x0101010101010101;
inline constexpr Tile kEastEdge = kWestEdge << 7;
inline constexpr Tile kNorthEdge = 0xFF;
inline constexpr Tile kSouthEdge = kNorthEdge << 56;

/// Tiles are numbered down each strip of 8 columns, then strip by strip.
using TileIndex = std::uint32_t;

/// 64 * tile + bit. Within a strip that is 8 * y + x, so north and south are always 8 away. The bits
/// from kCellBits up belong to whoever holds the cell: Field ignores them, and moves keep them.
using Cell = std::uint64_t;
inline constexpr int kCellBits = 38;

constexpr TileIndex tile_of(Cell cell) { return static_cast<TileIndex>(cell >> 6); }
constexpr Tile bit_of(Cell cell) { return Tile{1} << (cell & 63); }
constexpr Cell first_cell_of(TileIndex tile) { return Cell{tile} << 6; }

/// The map, ringed by walls two tiles thick so that no kernel checks bounds. One band of them serves
/// as the top of a strip and the bottom of the one before.
class Field {
 public:
  Field(const BitGrid& ground, const Rules& rules, int threads);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::int64_t width() const { return width_; }
  [[nodiscard]] std::int64_t height() const { return height_; }
  [[nodiscard]] bool wraps() const { return rules_.wrap != Wrap::kNone; }

  /// The tiles in all, and in one strip. The latter is even.
  [[nodiscard]] std::size_t tiles() const { return free_.size(); }
  [[nodiscard]] TileIndex strip() const { return strip_; }

  [[nodiscard]] Tile* free() { return free_.data(); }
  [[nodiscard]] const Tile* free() const { return free_.data(); }
  [[nodiscard]] bool is_free(Cell cell) const { return (free_[tile_of(cell)] >> (cell & 63) & 1) != 0; }
  void take(Cell cell) { free_[tile_of(cell)] &= ~bit_of(cell); }

  [[nodiscard]] Cell cell_at(std::int64_t x, std::int64_t y) const {
    const auto column = static_cast<Cell>(x + kMargin);
    return column / kTileSide * first_cell_of(strip_) + static_cast<Cell>(y + kMargin) * kTileSide +
           column % kTileSide;
  }
  [[nodiscard]] Point point_of(Cell cell) const {
    const std::int64_t tile_x = tile_of(cell) / strip_;
    const std::int64_t tile_y = tile_of(cell) % strip_;
    const auto bit = static_cast<std::int64_t>(cell & 63);
    return {tile_x * kTileSide + bit % kTileSide - kMargin, tile_y * kTileSide + bit / kTileSide - kMargin};
  }

  /// What to add to a cell to move it one step.
  struct Moves {
    Cell north, south, west, east;
  };
  /// These know nothing of wrapping.
  [[nodiscard]] Moves plain_moves(Cell cell) const {
    return {-Cell{kTileSide}, kTileSide, westward_[cell % kTileSide], eastward_[cell % kTileSide]};
  }
  /// These lead across an edge that wraps.
  [[nodiscard]] Moves moves(Cell cell) const {
    Moves moves = plain_moves(cell);
    if (!wraps()) return moves;
    const auto [x, y] = point_of(cell);
    if (wraps_x() && x == 0) moves.west = across_x_;
    if (wraps_x() && x == width_ - 1) moves.east = -across_x_;
    if (wraps_y() && y == 0) moves.north = across_y_;
    if (wraps_y() && y == height_ - 1) moves.south = -across_y_;
    return moves;
  }

  /// Whether the square of `side` cells at `corner` comes within `reach` cells of an edge that wraps.
  [[nodiscard]] bool near_seam(Point corner, std::int64_t side, std::int64_t reach) const;

  /// The least steps from one cell to the other if there were no walls.
  [[nodiscard]] std::int64_t distance(Point from, Point to) const;

 private:
  static constexpr std::int64_t kMargin = 2 * kTileSide;

  [[nodiscard]] bool wraps_x() const { return rules_.wrap == Wrap::kX || rules_.wrap == Wrap::kBoth; }
  [[nodiscard]] bool wraps_y() const { return rules_.wrap == Wrap::kY || rules_.wrap == Wrap::kBoth; }
  void copy_band(const BitGrid& ground, std::int64_t first_y, std::int64_t end_y);

  Rules rules_;
  std::int64_t width_;
  std::int64_t height_;
  TileIndex strip_;
  ZeroedArray<Tile> free_;
  std::array<Cell, kTileSide> westward_{};  // by column in the tile: at its edge, a move changes strips
  std::array<Cell, kTileSide> eastward_{};
  Cell across_x_;  // from the first column to the last
  Cell across_y_;
};

/// Calls `visit(neighbour)` for the 4 or 8 neighbours of `cell`.
template <Neighbours kNeighbours, class Visit>
inline void for_each_neighbour(Cell cell, const Field::Moves& moves, Visit visit) {
  visit(cell + moves.north);
  visit(cell + moves.west);
  visit(cell + moves.east);
  visit(cell + moves.south);
  if constexpr (kNeighbours == Neighbours::kEight) {
    visit(cell + moves.north + moves.west);
    visit(cell + moves.north + moves.east);
    visit(cell + moves.south + moves.west);
    visit(cell + moves.south + moves.east);
  }
}

}  // namespace floodfront::expansion
