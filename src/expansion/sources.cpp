#include "expansion/sources.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "expansion/validate.hpp"
#include "floodfront/error.hpp"

namespace floodfront::expansion {
namespace {

PlayerIndex player_of_source(const std::vector<Player>& players, const Source& source) {
  // Labels are mostly consecutive.
  const Label guess = players.empty() ? 0 : source.label - players.front().label;
  if (guess < players.size() && players[guess].label == source.label) return guess;
  const auto found = std::ranges::lower_bound(players, source.label, {}, &Player::label);
  if (found == players.end() || found->label != source.label)
    throw Error(formatted("the source at x={}, y={} belongs to player {}, who is not in the game", source.x,
                          source.y, source.label));
  return static_cast<PlayerIndex>(found - players.begin());
}

// Returns how many of the source's cells were still free.
std::int64_t take_source(const Source& source, const BitGrid& ground, Field& field) {
  std::int64_t taken = 0;
  for (std::int64_t x = source.x; x < source.x + source.length; ++x) {
    const Cell cell = field.cell_at(x, source.y);
    if (field.is_free(cell)) {
      field.take(cell);
      ++taken;
    } else if (!ground.get(x, source.y)) {
      throw Error(formatted("player {} has a source at x={}, y={}, on a wall", source.label, x, source.y));
    }
  }
  return taken;
}

bool has_free_neighbour(const Field& field, Cell cell) {
  bool found = false;
  const auto look = [&](Cell neighbour) { found |= field.is_free(neighbour); };
  if (field.rules().neighbours == Neighbours::kFour) {
    for_each_neighbour<Neighbours::kFour>(cell, field.moves(cell), look);
  } else {
    for_each_neighbour<Neighbours::kEight>(cell, field.moves(cell), look);
  }
  return found;
}

}  // namespace

RawVector<Cell> place_sources(const Game& game, Field& field, Ledger& ledger) {
  bool overlap = false;
  for (const Source& source : game.sources) {
    const PlayerIndex player = player_of_source(game.players, source);
    const std::int64_t taken = take_source(source, game.ground, field);
    overlap |= taken < source.length;
    ledger.count(player, taken);
    ledger.write_run(player, {source.x, source.y}, source.length, 0);
  }
  if (overlap) refuse_shared_cells(game);

  RawVector<Cell> growing;
  growing.reserve(game.sources.size());
  for (const Source& source : game.sources) {
    const PlayerIndex player = player_of_source(game.players, source);
    if (game.players[player].speed == 0 || game.players[player].limit == 0) continue;
    for (std::int64_t x = source.x; x < source.x + source.length; ++x)
      if (const Cell cell = field.cell_at(x, source.y); has_free_neighbour(field, cell))
        growing.push_back(held_by(player, cell));
  }
  if (std::ranges::is_sorted(growing, {}, player_of)) return growing;
  return sorted_by(growing, game.players.size(), [](Cell cell) { return player_of(cell); });
}

}  // namespace floodfront::expansion
