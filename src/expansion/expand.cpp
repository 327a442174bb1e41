#include "expansion/validate.hpp"
#include "floodfront/error.hpp"
#include "grid/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace floodfront {
namespace {

struct Played {
  std::vector<std::int64_t> cells{};
  std::int64_t unreached = 0;
  std::int64_t contested = 0;
  std::int64_t last_round = 0;
  std::vector<Label> owners{};
  std::vector<std::int64_t> rounds{};
  BitGrid contested_cells{};
};

using Cells = std::vector<std::int64_t>;  // y * width + x

// Calls `visit` for each neighbour of `cell` that is no wall.
template <class Visit>
void for_each_neighbour(const Game& game, std::int64_t cell, Visit visit) {
  const std::int64_t width = game.ground.width();
  const std::int64_t height = game.ground.height();
  const Wrap wrap = game.rules.wrap;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const int moves = std::abs(dx) + std::abs(dy);
      if (moves == 0 || (moves == 2 && game.rules.neighbours == Neighbours::kFour)) continue;
      std::int64_t x = cell % width + dx;
      std::int64_t y = cell / width + dy;
      if (wrap == Wrap::kX || wrap == Wrap::kBoth) x = (x + width) % width;
      if (wrap == Wrap::kY || wrap == Wrap::kBoth) y = (y + height) % height;
      if (game.ground.contains(x, y) && game.ground.get(x, y)) visit(y * width + x);
    }
  }
}

Cells sources_of(const Game& game, Label label) {
  Cells cells;
  for (const Source& source : game.sources)
    for (int i = 0; source.label == label && i < source.length; ++i)
      cells.push_back(source.y * game.ground.width() + source.x + i);
  return cells;
}

// Older cells have no free neighbour left, so a step need only look around the newest.
void play_in_turns(const Game& game, Played& played) {
  std::vector<Cells> newest;
  newest.reserve(game.players.size());
  for (const Player& player : game.players) newest.push_back(sources_of(game, player.label));
  std::vector<std::int64_t> steps(game.players.size());
  for (std::int64_t round = 1; played.last_round == round - 1; ++round) {
    for (std::size_t p = 0; p < game.players.size(); ++p) {
      const Player& player = game.players[p];
      for (std::int64_t step = 0; step < player.speed && steps[p] < player.limit && !newest[p].empty();
           ++step) {
        Cells taken;
        for (const std::int64_t from : newest[p]) {
          for_each_neighbour(game, from, [&](std::int64_t to) {
            if (played.owners[to] != 0) return;
            played.owners[to] = player.label;
            played.rounds[to] = played.last_round = round;
            taken.push_back(to);
          });
        }
        newest[p] = taken;
        ++steps[p];
      }
    }
  }
}

// Each player's walking distance to every cell is found by itself, and the least one wins.
void play_neutral(const Game& game, Played& played) {
  Cells nearest(played.owners.size(), kNoLimit);
  std::vector<bool> tied(played.owners.size());
  for (const Player& player : game.players) {
    Cells distance(nearest.size(), -1);
    Cells queue = sources_of(game, player.label);
    for (const std::int64_t cell : queue) distance[cell] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const std::int64_t from = queue[next];
      for_each_neighbour(game, from, [&](std::int64_t to) {
        if (distance[to] >= 0 || distance[from] == player.limit) return;
        distance[to] = distance[from] + 1;
        queue.push_back(to);
      });
    }
    for (std::size_t cell = 0; cell < nearest.size(); ++cell) {
      if (distance[cell] < 0 || distance[cell] > nearest[cell]) continue;
      tied[cell] = distance[cell] == nearest[cell];
      played.owners[cell] = tied[cell] ? 0 : player.label;
      played.rounds[cell] = tied[cell] ? -1 : distance[cell];
      nearest[cell] = distance[cell];
    }
  }
  for (std::int64_t cell = 0; cell < std::ssize(tied); ++cell) {
    played.contested_cells.set(cell % game.ground.width(), cell / game.ground.width(), tied[cell]);
    played.last_round = std::max(played.last_round, played.rounds[cell]);
  }
}

Played naive_expand(const Game& game) {
  Played played;
  played.owners.assign(game.ground.cells(), 0);
  played.rounds.assign(game.ground.cells(), -1);
  played.contested_cells = BitGrid(game.ground.width(), game.ground.height());
  for (const Player& player : game.players) {
    for (const std::int64_t cell : sources_of(game, player.label)) {
      played.owners[cell] = player.label;
      played.rounds[cell] = 0;
    }
  }
  if (game.rules.ties == Ties::kNeutral) {
    play_neutral(game, played);
  } else {
    play_in_turns(game, played);
  }
  played.contested = played.contested_cells.count();
  played.unreached = game.ground.count() - played.contested;
  for (const Player& player : game.players) {
    played.cells.push_back(std::ranges::count(played.owners, player.label));
    played.unreached -= played.cells.back();
  }
  return played;
}

void copy_to(std::monostate, const auto&) {}
template <class T>
void copy_to(std::span<T> to, const auto& from) {
  std::ranges::copy(from, to.begin());
}
}  // namespace

Outcome expand(const Game& game, const Records& records, const Execution&) {
  expansion::validate(game, records);
  expansion::refuse_shared_cells(game);
  for (const Source& source : game.sources)
    for (int x = source.x; x < source.x + source.length; ++x)
      if (!game.ground.get(x, source.y))
        throw Error(formatted("player {} has a source at x={}, y={}, on a wall", source.label, x, source.y));
  const Played played = naive_expand(game);
  std::visit([&](auto to) { copy_to(to, played.owners); }, records.owners);
  std::visit([&](auto to) { copy_to(to, played.rounds); }, records.rounds);
  if (records.contested != nullptr) *records.contested = played.contested_cells;
  return {played.cells, played.unreached, played.contested,
          records.last_round ? std::optional(played.last_round) : std::nullopt};
}

}  // namespace floodfront
