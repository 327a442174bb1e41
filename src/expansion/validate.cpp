#include "expansion/validate.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "floodfront/error.hpp"

namespace floodfront::expansion {
namespace {

std::string limit_text(const Player& player) {
  return player.limit == kNoLimit ? "no limit" : formatted("limit {}", player.limit);
}

void validate_neutral(const Player& player, const Player& first) {
  constexpr std::string_view kWhy = "since they compare walking distances";
  if (player.speed != 1)
    throw Error(formatted("neutral ties need speed 1 for all, {}, but player {} has speed {}", kWhy,
                          player.label, player.speed));
  if (player.limit != first.limit)
    throw Error(
        formatted("neutral ties need one common limit or none, {}, but player {} has {} and player {} has {}",
                  kWhy, first.label, limit_text(first), player.label, limit_text(player)));
}

void validate_players(const Game& game) {
  if (std::ssize(game.players) > kMaxPlayers)
    throw Error(formatted("{} are past the limit of {}", counted(std::ssize(game.players), "player"),
                          with_commas(kMaxPlayers)));
  Label before = 0;
  for (const Player& player : game.players) {
    if (player.label == 0) throw Error("expected labels from 1, found a player with label 0");
    if (player.label <= before)
      throw Error(
          formatted("expected players in ascending order of label, found {} after {}", player.label, before));
    if (player.speed < 0)
      throw Error(
          formatted("expected a speed of 0 or more for player {}, found {}", player.label, player.speed));
    if (player.limit < 0)
      throw Error(
          formatted("expected a limit of 0 or more for player {}, found {}", player.label, player.limit));
    if (game.rules.ties == Ties::kNeutral) validate_neutral(player, game.players.front());
    before = player.label;
  }
}

void validate_rules(const Rules& rules) {
  if (rules.neighbours != Neighbours::kFour && rules.neighbours != Neighbours::kEight)
    throw Error(formatted("expected 4 or 8 neighbours, found {}", static_cast<int>(rules.neighbours)));
  if (rules.wrap > Wrap::kBoth || rules.ties > Ties::kNeutral)
    throw Error("a rule has none of its listed values");
}

void validate_source(const Source& source, const BitGrid& ground) {
  if (source.length < 1)
    throw Error(formatted("expected a length of 1 or more for the source at x={}, y={}, found {}", source.x,
                          source.y, source.length));
  const bool starts_inside = ground.contains(source.x, source.y);
  if (!starts_inside || source.length > ground.width() - source.x)
    throw Error(formatted("player {} has a source at x={}, y={}, outside the {}x{} map", source.label,
                          starts_inside ? ground.width() : source.x, source.y, ground.width(),
                          ground.height()));
}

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

void refuse_walls_under(const Source& source, const BitGrid& ground) {
  const std::span<const Word> row = ground.row(source.y);
  const std::int64_t end = source.x + source.length;
  for (std::int64_t x = source.x; x < end; x += kWordBits - x % kWordBits) {
    const Word walls = ~row[x / kWordBits] >> (x % kWordBits) & low_bits(end - x);
    if (walls != 0)
      throw Error(formatted("player {} has a source at x={}, y={}, on a wall", source.label,
                            x + std::countr_zero(walls), source.y));
  }
}

void validate_array(std::monostate /*none*/, std::string_view /*name*/, std::int64_t /*cells*/,
                    std::int64_t /*largest*/) {}

template <class Value>
void validate_array(std::span<Value> values, std::string_view name, std::int64_t cells,
                    std::int64_t largest) {
  if (std::ssize(values) != cells)
    throw Error(formatted("expected room for {} {}, found room for {}", cells, name, values.size()));
  if (std::cmp_greater(largest, std::numeric_limits<Value>::max()))
    throw Error(formatted("{}-bit {} cannot hold {}", 8 * sizeof(Value), name, largest));
}

}  // namespace

void validate(const Game& game, const Records& records) {
  validate_rules(game.rules);
  validate_players(game);
  for (const Source& source : game.sources) validate_source(source, game.ground);
  const std::int64_t cells = game.ground.cells();
  const Label largest = game.players.empty() ? 0 : game.players.back().label;
  std::visit([&](auto owners) { validate_array(owners, "owners", cells, largest); }, records.owners);
  std::visit([&](auto rounds) { validate_array(rounds, "rounds", cells, cells - 1); }, records.rounds);
}

RawVector<PlayerIndex> players_of_sources(const Game& game) {
  RawVector<PlayerIndex> players(game.sources.size());
  // An object's label comes again in every row that it spans, so a cache spares most searches.
  std::vector<PlayerIndex> recent(std::bit_ceil(std::min<std::size_t>(2 * game.players.size(), 1 << 16)),
                                  kNobody);
  for (std::size_t i = 0; i < players.size(); ++i) {
    const Source& source = game.sources[i];
    PlayerIndex& player = recent[source.label & (recent.size() - 1)];
    if (player == kNobody || game.players[player].label != source.label)
      player = player_of_source(game.players, source);
    players[i] = player;
    refuse_walls_under(source, game.ground);
  }
  return players;
}

void refuse_shared_cells(const Game& game) {
  std::vector<Source> sources = game.sources;
  std::ranges::sort(sources, {},
                    [](const Source& source) { return std::tuple(source.y, source.x, source.label); });
  const auto end_of = [](const Source& source) { return source.x + source.length; };
  const Source* furthest = nullptr;  // of this row's sources so far, the one that ends last
  for (const Source& source : sources) {
    const bool same_row = furthest != nullptr && furthest->y == source.y;
    if (same_row && source.x < end_of(*furthest) && source.label != furthest->label)
      throw Error(formatted("players {} and {} both have a source at x={}, y={}", furthest->label,
                            source.label, source.x, source.y));
    if (!same_row || end_of(source) > end_of(*furthest)) furthest = &source;
  }
}

}  // namespace floodfront::expansion
