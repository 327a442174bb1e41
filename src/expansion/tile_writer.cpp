#include "expansion/tile_writer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/tile_writer.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

// For each byte, 8 values that have all their bits set where the byte has one.
template <class Value>
alignas(64) constexpr auto kRowMasks = [] {
  std::array<std::array<Value, kTileSide>, 256> masks{};
  for (unsigned row = 0; row < masks.size(); ++row)
    for (int x = 0; x < kTileSide; ++x) masks[row][x] = static_cast<Value>((row >> x & 1) != 0 ? -1 : 0);
  return masks;
}();

// An amount to add to the value of each of some cells.
struct Term {
  Tile cells;
  std::int64_t amount;
};

template <class Value, std::size_t kTerms>
HWY_INLINE void add_to_row(Value* first, int y, const std::array<Term, kTerms>& terms) {
  using Bits = std::make_unsigned_t<Value>;
  using Row [[gnu::vector_size(kTileSide * sizeof(Bits))]] = Bits;
  Row row;
  std::memcpy(&row, first, sizeof row);
  for (const Term& term : terms) {
    Row mask;
    std::memcpy(&mask, &kRowMasks<Bits>[term.cells >> (kTileSide * y) & kNorthEdge], sizeof mask);
    row += mask & static_cast<Bits>(term.amount);
  }
  std::memcpy(first, &row, sizeof row);
}

// For a tile that reaches past the edge of the map.
template <class Value, std::size_t kTerms>
HWY_NOINLINE void add_to_cut_tile(Value* first, std::int64_t stride, const std::array<Term, kTerms> terms) {
  for (const Term& term : terms)
    for (Tile cells = term.cells; cells != 0; cells &= cells - 1) {
      const int bit = std::countr_zero(cells);
      first[bit / kTileSide * stride + bit % kTileSide] += static_cast<Value>(term.amount);
    }
}

template <class Value, std::size_t kTerms>
HWY_INLINE void add_to_tile(Value* values, const Field& field, Point corner,
                            const std::array<Term, kTerms> terms) {
  const std::int64_t stride = field.width();
  Value* const first = values + corner.y * stride + corner.x;
  if (corner.x + kTileSide > stride || corner.y + kTileSide > field.height())
    return add_to_cut_tile(first, stride, terms);
  for (int y = 0; y < kTileSide; ++y) add_to_row(first + y * stride, y, terms);
}

template <std::size_t kTerms, class... Values>
HWY_INLINE void add_if_given(const CellArray<Values...>& array, const Field& field, Point corner,
                             const std::array<Term, kTerms> terms) {
  ((std::holds_alternative<std::span<Values>>(array)
        ? add_to_tile(std::get_if<std::span<Values>>(&array)->data(), field, corner, terms)
        : void()),
   ...);
}

}  // namespace

void write_one_tile(const Field& field, const Records& records, Point corner, Tile cells, Label owner,
                    std::int64_t first_round, const std::array<Tile, 3>& later) {
  add_if_given<1>(records.owners, field, corner, {{{cells, owner}}});
  add_if_given<4>(
      records.rounds, field, corner,
      {{{cells, first_round + 1}, {cells & later[0], 1}, {cells & later[1], 2}, {cells & later[2], 4}}});
}

// Whether a tile has another holder is too close to chance for a branch, so such parts are listed first.
void hold_gains(const Field& field, const Records& records, HeldTiles& held, std::span<const Player> players,
                std::span<const Gain> gains) {
  struct Part {
    Tile cells;
    TileIndex tile;
    PlayerIndex player;
  };
  constexpr std::size_t kBatch = 64;
  const TileIndex strip = field.strip();
  Tile* const cells = held.cells.data();
  PlayerIndex* const holders = held.players.data();
  for (std::size_t first = 0; first < gains.size(); first += kBatch) {
    std::array<Part, 4 * kBatch> refused;
    std::size_t count = 0;
    for (const Gain gain : gains.subspan(first, std::min(kBatch, gains.size() - first))) {
      for (int i = 0; i < 4; ++i) {
        const TileIndex tile = tile_in_block(gain.corner, i, strip);
        const Tile before = cells[tile];
        const PlayerIndex holder = holders[tile];
        const Tile another_holds = -(Tile{before != 0} & Tile{holder != gain.player});
        holders[tile] = (holder & another_holds) | (gain.player & ~another_holds);
        cells[tile] = before | (gain.cells[i] & ~another_holds);
        refused[count] = {gain.cells[i], tile, gain.player};
        count += (gain.cells[i] & another_holds) != 0 ? 1 : 0;
      }
    }
    for (const Part& part : std::span(refused).first(count))
      add_if_given<1>(records.owners, field, field.point_of(first_cell_of(part.tile)),
                      {{{part.cells, players[part.player].label}}});
  }
}

void write_held_rows(const Field& field, const Records& records, const HeldTiles& held,
                     std::span<const Player> players, std::int64_t first_y, std::int64_t end_y) {
  for (std::int64_t y = first_y; y < end_y; y += kTileSide) {
    TileIndex tile = tile_of(field.cell_at(0, y));
    for (std::int64_t x = 0; x < field.width(); x += kTileSide, tile += field.strip())
      if (const Tile cells = held.cells[tile]; cells != 0)
        add_if_given<1>(records.owners, field, {x, y}, {{{cells, players[held.players[tile]].label}}});
  }
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

void write_one_tile(const Field& field, const Records& records, Point corner, Tile cells, Label owner,
                    std::int64_t first_round, const std::array<Tile, 3>& later) {
  FLOODFRONT_KERNEL(write_one_tile)(field, records, corner, cells, owner, first_round, later);
}

void hold_gains(const Field& field, const Records& records, HeldTiles& held, std::span<const Player> players,
                std::span<const Gain> gains) {
  FLOODFRONT_KERNEL(hold_gains)(field, records, held, players, gains);
}

void write_held_rows(const Field& field, const Records& records, const HeldTiles& held,
                     std::span<const Player> players, std::int64_t first_y, std::int64_t end_y) {
  FLOODFRONT_KERNEL(write_held_rows)(field, records, held, players, first_y, end_y);
}

}  // namespace floodfront::expansion
#endif
