#include "render/solved_game.hpp"

#include <algorithm>

#include "render/page.hpp"

namespace floodfront::render {

SolvedGame::SolvedGame(const Game& game, const Execution& execution) : game_(game) {
  const Label largest = game.players.empty() ? 0 : game.players.back().label;
  if (largest > UINT8_MAX) owners_ = std::vector<std::uint16_t>();
  if (largest > UINT16_MAX) owners_ = std::vector<std::uint32_t>();
  Records records{.contested = &contested_};
  const auto record_owners = [&](auto& owners) {
    owners.resize(game.ground.cells());
    records.owners = std::span(owners);
  };
  std::visit(record_owners, owners_);
  if (game.ground.cells() <= kMaxPageCells) {
    rounds_.resize(game.ground.cells());
    records.rounds = std::span(rounds_);
  }
  if (expand(game, records, execution).contested > 0 && !rounds_.empty()) date_contested_cells(execution);
}

// Nobody takes a contested cell, so it has no round. But at speed 1 every cell is reached in the round
// of its walking distance, whoever wins the ties, so the same game with ties by turn order gives one.
// A contest that runs on after the last cell was taken is dated to that last round.
void SolvedGame::date_contested_cells(const Execution& execution) {
  const std::int32_t last = *std::ranges::max_element(rounds_);
  Game in_turns = game_;
  in_turns.rules.ties = Ties::kFirst;
  static_cast<void>(expand(in_turns, {.rounds = std::span(rounds_)}, execution));
  for (std::int32_t& round : rounds_) round = std::min(round, last);
}

ShownGame SolvedGame::shown() const {
  return {.ground = game_.ground,
          .owners = std::visit([](const auto& owners) { return OwnerSpan(std::span(owners)); }, owners_),
          .players = game_.players,
          .sources = game_.sources,
          .rounds = rounds_,
          .contested = &contested_,
          .rules = game_.rules};
}

}  // namespace floodfront::render
