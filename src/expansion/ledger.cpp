#include "expansion/ledger.hpp"

#include <utility>

#include "base/threads.hpp"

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

Ledger::Ledger(const Game& game, const Field& field, const Records& records, int threads, KernelProbe& probe)
    : players_(game.players),
      field_(field),
      row_order_(field),
      records_(records),
      wants_cells_(is_given(records.owners) || is_given(records.rounds) ||
                   (records.contested != nullptr && game.rules.ties == Ties::kNeutral)),
      wants_rounds_(is_given(records.rounds) || records.last_round),
      counts_(game.players.size() + 1),
      ground_cells_(game.ground.count()),
      threads_(threads),
      probe_(probe) {
  // Neutral ties have two grids of their own, and no memory to spare.
  if (is_given(records.owners) && !is_given(records.rounds) && game.rules.ties == Ties::kFirst)
    held_ = {ZeroedArray<Tile>(field.tiles()), ZeroedArray<PlayerIndex>(field.tiles())};
  fill_all(records.owners, 0, threads);
  fill_all(records.rounds, -1, threads);
  if (records.contested != nullptr) *records.contested = BitGrid(game.ground.width(), game.ground.height());
}

void Ledger::count_each(std::span<const Cell> cells) {
  std::int64_t* const counts = counts_.data();
  for (const Cell cell : cells) ++counts[player_of(cell)];
  taken_ += std::ssize(cells);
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
    write_tile(contest(), tile_of(cells.back()), bit_of(cells.back()), round);
  // The loops work on copies, which the compiler need not read again after every write.
  with_values(records_.owners, [cells, order = row_order_, players = players_.data()](auto owners) {
    for (const Cell cell : cells) owners[order.index_of(cell)] = players[player_of(cell)].label;
  });
  with_values(records_.rounds, [cells, order = row_order_, round](auto rounds) {
    for (const Cell cell : cells) rounds[order.index_of(cell)] = round;
  });
}

void Ledger::write_tile(PlayerIndex player, TileIndex tile, Tile cells, std::int64_t first_round,
                        const std::array<Tile, 3>& later) {
  if (cells == 0) return;
  const auto [x, y] = field_.point_of(first_cell_of(tile));
  if (player == contest()) {
    // A row of a tile is a byte of the grid's row, so threads on different tiles share no byte.
    for (int row = 0; records_.contested != nullptr && cells != 0; ++row, cells >>= kTileSide)
      reinterpret_cast<std::uint8_t*>(records_.contested->row(y + row).data())[x / kTileSide] |=
          cells & kNorthEdge;
    return;
  }
  write_one_tile(field_, records_, {x, y}, cells, players_[player].label, first_round, later);
}

void Ledger::write_held_tiles() {
  constexpr std::int64_t kPartCells = std::int64_t{1} << 22;
  const std::int64_t part_rows = (kPartCells / (field_.width() + 1) / kTileSide + 1) * kTileSide;
  parallel_for(field_.height() / part_rows + 1, threads_, [&](std::int64_t part, int /*worker*/) {
    write_held_rows(field_, records_, held_, players_, part * part_rows,
                    std::min(field_.height(), (part + 1) * part_rows));
  });
}

Outcome Ledger::outcome() && {
  if (can_hold()) write_held_tiles();
  const std::int64_t contested = counts_.back();
  counts_.pop_back();
  return {.cells = std::move(counts_),
          .unreached = free_cells(),
          .contested = contested,
          .last_round = records_.last_round ? std::optional(last_round_) : std::nullopt};
}

}  // namespace floodfront::expansion
