#include "expansion/ledger.hpp"

#include <utility>

#include "grid/threads.hpp"

namespace floodfront::expansion {
namespace {

// Calls `use(values)` with the array's span, if there is one.
template <class Array, class Use>
void with_values(const Array& array, Use use) {
  std::visit(
      [&]<class Values>(Values values) {
        if constexpr (!std::is_same_v<Values, std::monostate>) use(values);
      },
      array);
}

template <class Array>
void fill_all(const Array& array, int value, int threads) {
  constexpr std::size_t kPart = std::size_t{1} << 22;
  with_values(array, [&]<class Value>(std::span<Value> values) {
    prefer_huge_pages(values.data(), values.size_bytes());
    parallel_for(static_cast<std::int64_t>(values.size() / kPart + 1), threads,
                 [&](std::int64_t part, int /*worker*/) {
                   const std::span<Value> rest = values.subspan(part * kPart);
                   std::fill_n(rest.data(), std::min(rest.size(), kPart), static_cast<Value>(value));
                 });
  });
}

template <class Array>
bool is_given(const Array& array) {
  return !std::holds_alternative<std::monostate>(array);
}

}  // namespace

Ledger::Ledger(const Game& game, const Field& field, const Records& records, int threads)
    : players_(game.players),
      field_(field),
      records_(records),
      wants_cells_(is_given(records.owners) || is_given(records.rounds) ||
                   (records.contested != nullptr && game.rules.ties == Ties::kNeutral)),
      wants_rounds_(is_given(records.rounds) || records.last_round),
      counts_(game.players.size() + 1),
      ground_cells_(game.ground.count()) {
  fill_all(records.owners, 0, threads);
  fill_all(records.rounds, -1, threads);
  if (records.contested != nullptr) *records.contested = BitGrid(game.ground.width(), game.ground.height());
}

void Ledger::write_run(PlayerIndex player, Point first, std::int64_t length, std::int64_t round) {
  const std::int64_t index = first.y * field_.width() + first.x;
  with_values(records_.owners,
              [&](auto owners) { std::fill_n(&owners[index], length, players_[player].label); });
  with_values(records_.rounds, [&](auto rounds) { std::fill_n(&rounds[index], length, round); });
}

void Ledger::write_cells(std::span<const Cell> cells, std::int64_t round) {
  // The contest comes last in the turn order.
  for (; !cells.empty() && player_of(cells.back()) == contest(); cells = cells.first(cells.size() - 1))
    write_owners(contest(), tile_of(cells.back()), bit_of(cells.back()));
  with_values(records_.owners, [&](auto owners) {
    for (const Cell cell : cells) owners[index_of(cell)] = players_[player_of(cell)].label;
  });
  with_values(records_.rounds, [&](auto rounds) {
    for (const Cell cell : cells) rounds[index_of(cell)] = round;
  });
}

template <class Array, class ValueOf>
void Ledger::write_tile(const Array& array, TileIndex tile, Tile cells, ValueOf value_of) {
  if (cells == 0) return;
  with_values(array, [&](auto values) {
    auto* const corner = &values[index_of(first_cell_of(tile))];
    const std::int64_t width = field_.width();
    for_each_bit(cells,
                 [&](unsigned bit) { corner[bit / kTileSide * width + bit % kTileSide] = value_of(bit); });
  });
}

void Ledger::write_owners(PlayerIndex player, TileIndex tile, Tile cells) {
  if (player != contest()) {
    write_tile(records_.owners, tile, cells,
               [label = players_[player].label](unsigned /*bit*/) { return label; });
  } else if (records_.contested != nullptr) {
    // A row of a tile is a byte of the grid's row, so threads on different tiles share no byte.
    const auto [x, y] = field_.point_of(first_cell_of(tile));
    for (int row = 0; cells != 0; ++row, cells >>= kTileSide)
      reinterpret_cast<std::uint8_t*>(records_.contested->row(y + row).data())[x / kTileSide] |=
          cells & kNorthEdge;
  }
}

void Ledger::write_rounds(TileIndex tile, Tile cells, std::int64_t round) {
  write_tile(records_.rounds, tile, cells, [round](unsigned /*bit*/) { return round; });
}

void Ledger::write_rounds(TileIndex tile, Tile cells, const std::array<Tile, 3>& number,
                          const std::array<std::int64_t, 8>& rounds) {
  write_tile(records_.rounds, tile, cells, [number, &rounds](unsigned bit) {
    return rounds[(number[0] >> bit & 1) | (number[1] >> bit & 1) << 1 | (number[2] >> bit & 1) << 2];
  });
}

Outcome Ledger::outcome() && {
  const std::int64_t contested = counts_.back();
  counts_.pop_back();
  return {.cells = std::move(counts_),
          .unreached = free_cells(),
          .contested = contested,
          .last_round = records_.last_round ? std::optional(last_round_) : std::nullopt};
}

}  // namespace floodfront::expansion
