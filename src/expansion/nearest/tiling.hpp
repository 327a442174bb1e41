// A game's map cut into tiles: their free cells, their seeds, and the ways between them.
#pragma once

#include <span>
#include <vector>

#include "base/memory.hpp"
#include "expansion/nearest/tile.hpp"

namespace floodfront::expansion {

/// Moves from a `side` of one tile into the opposite side of `tile`: cell i here meets cell i + `shift`
/// there.
struct Seam {
  TileIndex tile;
  TileSide side;
  std::int8_t shift;
  bool slants;  ///< whether it also meets the cells to either hand of that

  [[nodiscard]] constexpr Seam reversed() const {
    return {tile, side, static_cast<std::int8_t>(-shift), slants};
  }
  [[nodiscard]] constexpr CellLine across(CellLine cells) const {
    if (slants) return cells << 1 | cells | cells >> 1;
    return shift > 0 ? cells << shift : cells >> -shift;
  }
};
using Seams = ShortList<Seam, 8>;

using NearSeeds = std::array<Seed, kMostContenders>;

struct TileOutline {
  std::array<CellLine, 4> free;  ///< along each side
  bool is_open;                  ///< whether all 32x32 cells are free
};

class Tiling {
 public:
  /// Throws Error if sources of two players share a cell.
  Tiling(const Request& request, int threads);

  [[nodiscard]] TileIndex columns() const { return columns_; }
  [[nodiscard]] TileIndex rows() const { return rows_; }
  [[nodiscard]] TileIndex tiles() const { return columns_ * rows_; }
  [[nodiscard]] Point corner(TileIndex tile) const {
    return {tile % columns_ * kTileSide, tile / columns_ * kTileSide};
  }
  [[nodiscard]] SidePlaces places(TileIndex tile) const {
    return {0, last_y(tile / columns_), 0, last_x(tile % columns_)};
  }

  [[nodiscard]] const TileBits& free(TileIndex tile) const { return free_[tile]; }
  [[nodiscard]] const TileOutline& outline(TileIndex tile) const { return outlines_[tile]; }
  [[nodiscard]] TileBits& free(TileIndex tile) { return free_[tile]; }
  [[nodiscard]] TileOutline& outline(TileIndex tile) { return outlines_[tile]; }

  /// In the order of their players, if the order of play matters.
  [[nodiscard]] std::span<const Seed> seeds(TileIndex tile) const {
    return {seeds_.data() + first_seeds_[tile], seeds_.data() + first_seeds_[tile + 1]};
  }

  /// Every way out of a tile. Only this knows of wrapping.
  void find_seams(TileIndex tile, Seams& seams) const;

  /// Whether some player may be held up by one who is slower or has stopped. If not, each cell simply goes
  /// to the least (steps, player).
  [[nodiscard]] bool order_matters() const { return order_matters_; }

  /// Whether some player has a limit.
  [[nodiscard]] bool has_limits() const { return has_limits_; }

  /// Whether every walk is short and straight, so that a tile follows from the seeds around it, without rims.
  [[nodiscard]] bool seeds_suffice() const { return short_limit_ >= 0; }

  /// If so: the tile's own seeds, and those around it as they arrive at its nearest cells.
  [[nodiscard]] std::span<const Seed> seeds_near(TileIndex tile, NearSeeds& room) const;

 private:
  [[nodiscard]] int last_x(TileIndex column) const { return column + 1 == columns_ ? cut_x_ : kTileSide - 1; }
  [[nodiscard]] int last_y(TileIndex row) const { return row + 1 == rows_ ? cut_y_ : kTileSide - 1; }
  template <class Visit>
  void for_each_seed(const Request& request, Visit visit) const;
  void cut(const BitGrid& ground, TileIndex row);
  void sow(const Request& request);
  [[nodiscard]] bool sources_overlap(TileIndex tile) const;

  Rules rules_;
  TileIndex columns_;
  TileIndex rows_;
  int cut_x_;  // the last column of the last tiles
  int cut_y_;
  bool order_matters_;
  bool has_limits_;
  int short_limit_;  // if seeds suffice, or else -1
  ZeroedArray<TileBits> free_;
  ZeroedArray<TileOutline> outlines_;
  ZeroedArray<Seed> seeds_;
  std::vector<std::size_t> first_seeds_;
};

}  // namespace floodfront::expansion
