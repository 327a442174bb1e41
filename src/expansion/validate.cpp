#include "expansion/validate.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "floodfront/growth.hpp"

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
  validate_labels(std::span(game.players));
  for (const Player& player : game.players) {
    if (player.speed < 0)
      throw Error(
          formatted("expected a speed of 0 or more for player {}, found {}", player.label, player.speed));
    if (player.limit < 0)
      throw Error(
          formatted("expected a limit of 0 or more for player {}, found {}", player.label, player.limit));
    if (game.rules.ties == Ties::kNeutral) validate_neutral(player, game.players.front());
  }
}

template <class Member>
PlayerIndex player_of_source(std::span<const Member> players, const Source& source, const Locate& locate) {
  // Labels are mostly consecutive.
  const Label guess = players.empty() ? 0 : source.label - players.front().label;
  if (guess < players.size() && players[guess].label == source.label) return guess;
  const auto found = std::ranges::lower_bound(players, source.label, {}, &Member::label);
  if (found == players.end() || found->label != source.label)
    throw Error(formatted("the source at {} belongs to player {}, who is not in the game",
                          locate(source.x, source.y), source.label));
  return static_cast<PlayerIndex>(found - players.begin());
}

void refuse_walls_under(const Source& source, const BitGrid& ground, const Locate& locate) {
  if (const std::int64_t x = first_wall(source, ground); x < source.x + source.length)
    throw Error(formatted("player {} has a source at {}, on a wall", source.label, locate(x, source.y)));
}

}  // namespace

std::int64_t first_wall(const Source& source, const BitGrid& ground) {
  const std::int64_t end = source.x + source.length;
  for (std::int64_t x = source.x; x < end; x += kWordBits - x % kWordBits)
    if (const Word walls = ~ground.row(source.y)[x / kWordBits] >> x % kWordBits & low_bits(end - x);
        walls != 0)
      return x + std::countr_zero(walls);
  return end;
}

std::string locate_in_plane(std::int64_t x, std::int64_t y) { return formatted("x={}, y={}", x, y); }

void validate(const Game& game, const Records& records) {
  validate_rules(game.rules);
  validate_players(game);
  const Locate locate = locate_in_plane;
  for (const Source& source : game.sources)
    validate_source(source, game.ground.width(), game.ground.height(), locate);
  const std::int64_t cells = game.ground.cells();
  const Label largest = game.players.empty() ? 0 : game.players.back().label;
  with_values(records.owners, [&](auto owners) { validate_array(owners, "owners", cells, largest); });
  with_values(records.rounds, [&](auto rounds) { validate_array(rounds, "rounds", cells, cells - 1); });
}

void validate_rules(const Rules& rules) {
  if (rules.neighbours != Neighbours::kFour && rules.neighbours != Neighbours::kEight)
    throw Error(formatted("expected 4 or 8 neighbours, found {}", static_cast<int>(rules.neighbours)));
  if (rules.wrap > Wrap::kBoth || rules.ties > Ties::kNeutral)
    throw Error("a rule has none of its listed values");
}

void validate_source(const Source& source, std::int64_t width, std::int64_t rows, const Locate& locate) {
  if (source.length < 1)
    throw Error(formatted("expected a length of 1 or more for the source at {}, found {}",
                          locate(source.x, source.y), source.length));
  const bool starts_inside = source.x >= 0 && source.y >= 0 && source.x < width && source.y < rows;
  if (!starts_inside || source.length > width - source.x)
    throw Error(formatted("player {} has a source at {}, outside the {}x{} map", source.label,
                          locate(starts_inside ? width : source.x, source.y), width, rows));
}

template <class Member>
void validate_labels(std::span<const Member> members) {
  if (std::ssize(members) > kMaxPlayers)
    throw Error(formatted("{} are past the limit of {}", counted(std::ssize(members), "player"),
                          with_commas(kMaxPlayers)));
  Label before = 0;
  for (const Member& member : members) {
    if (member.label == 0) throw Error("expected labels from 1, found a player with label 0");
    if (member.label <= before)
      throw Error(
          formatted("expected players in ascending order of label, found {} after {}", member.label, before));
    before = member.label;
  }
}

void validate_room(std::string_view name, std::size_t room, std::size_t bits, double most, std::int64_t cells,
                   std::int64_t largest) {
  if (std::cmp_not_equal(room, cells))
    throw Error(formatted("expected room for {} {}, found room for {}", cells, name, room));
  if (static_cast<double>(largest) > most)
    throw Error(formatted("{}-bit {} cannot hold {}", bits, name, largest));
}

template <class Member>
RawVector<PlayerIndex> players_of_sources(std::span<const Source> sources, std::span<const Member> members,
                                          const BitGrid* ground, const Locate& locate) {
  RawVector<PlayerIndex> players(sources.size());
  // An object's label comes again in every row that it spans, so a cache spares most searches.
  std::vector<PlayerIndex> recent(std::bit_ceil(std::min<std::size_t>(2 * members.size(), 1 << 16)), kNobody);
  for (std::size_t i = 0; i < players.size(); ++i) {
    const Source& source = sources[i];
    PlayerIndex& player = recent[source.label & (recent.size() - 1)];
    if (player == kNobody || members[player].label != source.label)
      player = player_of_source(members, source, locate);
    players[i] = player;
    if (ground != nullptr) refuse_walls_under(source, *ground, locate);
  }
  return players;
}

std::vector<Source> in_reading_order(std::span<const Source> sources, const Locate& locate) {
  std::vector<Source> sorted(sources.begin(), sources.end());
  std::ranges::sort(sorted, {},
                    [](const Source& source) { return std::tuple(source.y, source.x, source.label); });
  std::size_t kept = 0;
  for (const Source source : sorted) {
    Source* const last = kept == 0 ? nullptr : &sorted[kept - 1];
    if (last == nullptr || last->y != source.y || last->x + last->length <= source.x) {
      sorted[kept++] = source;
    } else if (last->label == source.label) {
      last->length = std::max(last->length, source.x + source.length - last->x);
    } else {
      throw Error(formatted("players {} and {} both have a source at {}", last->label, source.label,
                            locate(source.x, source.y)));
    }
  }
  sorted.resize(kept);
  return sorted;
}

template void validate_labels(std::span<const Grower>);
template RawVector<PlayerIndex> players_of_sources(std::span<const Source>, std::span<const Player>,
                                                   const BitGrid*, const Locate&);
template RawVector<PlayerIndex> players_of_sources(std::span<const Source>, std::span<const Grower>,
                                                   const BitGrid*, const Locate&);

}  // namespace floodfront::expansion
