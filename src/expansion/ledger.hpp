// Where the kernels report the cells that they take.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "expansion/front.hpp"
#include "expansion/kernel_probe.hpp"
#include "expansion/tile_writer.hpp"
#include "floodfront/expansion.hpp"

namespace floodfront::expansion {

/// Where a field's cells are in an array that goes row by row. It multiplies where `Field::point_of` divides.
class RowOrder {
 public:
  explicit RowOrder(const Field& field)
      : width_(field.width()), strip_(field.strip()), reciprocal_(~std::uint64_t{0} / strip_ + 1) {
    origin_ = index_of(field.cell_at(0, 0));
  }

  [[nodiscard]] std::uint64_t index_of(Cell cell) const {
    // With the reciprocal rounded up to 64 bits, the quotient of any two 32-bit numbers is exact.
    const auto strips = static_cast<std::uint64_t>(__uint128_t{reciprocal_} * tile_of(cell) >> 64);
    const std::uint64_t y = (cell & low_bits(kCellBits)) / kTileSide - strips * strip_ * kTileSide;
    return y * width_ + strips * kTileSide + cell % kTileSide - origin_;
  }

 private:
  std::uint64_t width_;
  std::uint64_t strip_;
  std::uint64_t reciprocal_;
  std::uint64_t origin_ = 0;
};

class Ledger {
 public:
  /// Marks every cell of the caller's arrays as unowned.
  Ledger(const Game& game, const Field& field, const Records& records, int threads, KernelProbe& probe);

  [[nodiscard]] KernelProbe& probe() const { return probe_; }

  /// The index under which contested cells spread.
  [[nodiscard]] PlayerIndex contest() const { return static_cast<PlayerIndex>(players_.size()); }
  [[nodiscard]] std::int64_t free_cells() const { return ground_cells_ - taken_; }

  /// Whether the kernels must write each cell, and whether they must know each cell's round.
  [[nodiscard]] bool wants_cells() const { return wants_cells_; }
  [[nodiscard]] bool wants_rounds() const { return wants_rounds_; }

  /// Whether each cell's round is kept, and not just the last.
  [[nodiscard]] bool writes_rounds() const {
    return !std::holds_alternative<std::monostate>(records_.rounds);
  }

  void count(PlayerIndex player, std::int64_t cells) {
    counts_[player] += cells;
    taken_ += cells;
  }

  /// Counts cells that carry their players.
  void count_each(std::span<const Cell> cells);

  /// Notes that a player took a cell in `round`.
  void note_round(std::int64_t round) { last_round_ = std::max(last_round_, round); }

  /// Records `length` cells from `first` eastward.
  void write_run(PlayerIndex player, Point first, std::int64_t length, std::int64_t round);

  /// Records cells that carry their players.
  void write_cells(std::span<const Cell> cells, std::int64_t round);

  /// Records some cells of a tile. A cell's round is `first_round` plus a number whose bit b is in
  /// `later[b]`. Threads may record different tiles at once.
  void write_tile(PlayerIndex player, TileIndex tile, Tile cells, std::int64_t first_round,
                  const std::array<Tile, 3>& later = {});

  /// Whether `hold` serves, which is quicker than `write_tile`, and records only owners.
  [[nodiscard]] bool can_hold() const { return held_.cells.size() != 0; }
  void hold(std::span<const Gain> gains) { hold_gains(field_, records_, held_, players_, gains); }

  [[nodiscard]] Outcome outcome() &&;

 private:
  void write_held_tiles();

  const std::vector<Player>& players_;
  const Field& field_;
  RowOrder row_order_;
  const Records& records_;
  bool wants_cells_;
  bool wants_rounds_;
  std::vector<std::int64_t> counts_;
  std::int64_t ground_cells_;
  std::int64_t taken_ = 0;
  std::int64_t last_round_ = 0;
  int threads_;
  KernelProbe& probe_;

  // A tile is taken over several passes, mostly by one player. Where only owners are wanted, the cells of
  // its first player are held back here, and written once at the end, in the order of the array.
  HeldTiles held_;
};

}  // namespace floodfront::expansion
