// The words of the tile engine. A tile is 32x32 cells. It keeps only who holds its rim, and since when:
// all the rest follows from its own sources and the rims around it.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "expansion/request.hpp"

namespace floodfront::expansion {

inline constexpr int kTileSide = 32;
inline constexpr int kTileCells = kTileSide * kTileSide;

/// Tiles are numbered row by row.
using TileIndex = std::uint32_t;

/// Some cells of a row or a column of a tile: bit i is the ith from the west, or from the north.
using CellLine = std::uint32_t;
inline constexpr CellLine kWholeLine = ~CellLine{0};

/// The line whose ith key is `key_at(i)`.
template <class Key, class KeyAt>
constexpr std::array<Key, kTileSide> line_of(KeyAt key_at) {
  std::array<Key, kTileSide> line{};
  for (int i = 0; i < kTileSide; ++i) line[i] = static_cast<Key>(key_at(i));
  return line;
}
template <class Key>
inline constexpr auto kBitOfCell = line_of<Key>([](int i) { return 1U << i % (8 * sizeof(Key)); });

enum TileSide : std::uint8_t { kNorth, kSouth, kWest, kEast };
inline constexpr std::array<TileSide, 4> kTileSides{kNorth, kSouth, kWest, kEast};

constexpr TileSide opposite(TileSide side) { return static_cast<TileSide>(side ^ 1); }
constexpr bool is_row(TileSide side) { return side < kWest; }

/// By side, the row or column that it lies on. The tiles at the map's far edges may be cut short.
using SidePlaces = std::array<int, 4>;

/// Some cells of a tile. The rows are dealt out in fours, as a Window has them in its registers.
struct alignas(32) TileBits {
  std::array<CellLine, kTileSide> dealt;

  static constexpr int slot_of(int y) { return y % 4 * 8 + y / 4; }
  [[nodiscard]] constexpr CellLine& row(int y) { return dealt[slot_of(y)]; }
  [[nodiscard]] constexpr CellLine row(int y) const { return dealt[slot_of(y)]; }
  [[nodiscard]] CellLine column(int x) const;
  [[nodiscard]] CellLine line(TileSide side, const SidePlaces& places) const {
    return is_row(side) ? row(places[side]) : column(places[side]);
  }
};

/// Row y has only bit y.
inline constexpr TileBits kDiagonal = [] {
  TileBits bits{};
  for (int y = 0; y < kTileSide; ++y) bits.row(y) = CellLine{1} << y;
  return bits;
}();

inline CellLine TileBits::column(int x) const {
  CellLine cells = 0;
  for (int slot = 0; slot < kTileSide; ++slot) cells |= -(dealt[slot] >> x & 1) & kDiagonal.dealt[slot];
  return cells;
}

/// One player's cells along a side of a tile. It reaches cell i with step `base + later[i]`.
struct Stretch {
  std::int64_t base;
  std::array<std::uint8_t, kTileSide> later;  ///< at most kMostLater, and without meaning outside `cells`
  PlayerIndex player;
  CellLine cells;
};
inline constexpr int kMostLater = 127;

/// What a neighbouring tile offers, as it would lie on this tile's `side`.
struct Inflow {
  Stretch stretch;
  TileSide side;
  CellLine pending = 0;  ///< those that the referee has yet to let in

  [[nodiscard]] PlayerIndex player() const { return stretch.player; }
};

/// Cells in row `y` of a tile that a player reaches with `step`, from a source or from outside the map.
struct Seed {
  std::int64_t step;
  CellLine cells;
  std::uint32_t player_and_y;  // Bit fields would be read before they are written.

  Seed() = default;
  Seed(std::int64_t step_in, CellLine cells_in, PlayerIndex player, int y)
      : step(step_in), cells(cells_in), player_and_y(player * kTileSide + y) {}
  [[nodiscard]] PlayerIndex player() const { return player_and_y / kTileSide; }
  [[nodiscard]] int y() const { return static_cast<int>(player_and_y % kTileSide); }
};

/// All that decides a tile.
struct TileInputs {
  const TileBits* free;
  bool is_open;  ///< whether all its cells are free
  SidePlaces places;
  std::span<Inflow> inflows;
  std::span<const Seed> seeds;
};

/// A side has a stretch for each cell at most, and the tiles at the corners add one cell each.
inline constexpr int kMostInflows = 4 * kTileSide + 4;

inline constexpr int kMostContenders = kTileCells + kMostInflows + 1;  ///< with the contest

/// How many cells of a tile a player owns.
struct Share {
  PlayerIndex player;
  std::uint32_t cells;
};

/// What a visit must find besides the rim.
enum class Findings : std::uint8_t { kRimOnly, kShares, kSharesAndPicture };

/// A list that holds its values in itself, and is never asked to hold more than `kRoom`.
template <class Value, int kRoom>
struct ShortList {
  std::size_t size = 0;
  std::array<Value, kRoom> values;

  Value& add() { return values[size++]; }
  [[nodiscard]] std::span<Value> all() { return {values.data(), size}; }
  [[nodiscard]] std::span<const Value> all() const { return {values.data(), size}; }
};

using TileRim = std::array<ShortList<Stretch, kTileSide>, 4>;

/// A tile's cells, as the caller's arrays want them.
struct TilePicture {
  alignas(32) std::array<Label, kTileCells> owners;
  alignas(32) std::array<std::uint32_t, kTileCells> rounds;  ///< plus 1, so that 0 is for no owner
  TileBits contested;
};

/// What the kernels find. They add to it, so that players can be dealt with one by one.
struct TileResult {
  TileRim rim;
  ShortList<Share, kTileCells> shares;  ///< a player may have several
  std::int64_t last_round = 0;
  TilePicture picture;
  Findings wanted = Findings::kShares;
  bool wants_rim = true;
  std::int64_t effort = 0;  ///< so far, in sweeps of 8-bit keys
};

}  // namespace floodfront::expansion
