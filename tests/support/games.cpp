#include "support/games.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "jobs/play_game.hpp"
#include "support/naive_expand.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

template <class Value, std::size_t kCount>
Value pick(Random& random, const Value (&values)[kCount]) {
  return values[random.below(kCount)];
}

bool is_wall(Terrain terrain, Point cell, std::int64_t width, std::int64_t height, Random& random) {
  const auto [x, y] = cell;
  const std::int64_t ring = std::min({x, y, width - 1 - x, height - 1 - y});
  switch (terrain) {
    case Terrain::kOpen:
      return false;
    case Terrain::kRubble:
      return random.chance(0.15);
    case Terrain::kDenseRubble:
      return random.chance(0.38);
    case Terrain::kRooms:
      return (x % 21 == 20 || y % 17 == 16) && random.chance(0.93);
    case Terrain::kSnake:
      return y % 2 == 1 && x != (y % 4 == 1 ? width - 1 : 0) && random.chance(0.998);
    case Terrain::kUprightSnake:
      return x % 2 == 1 && y != (x % 4 == 1 ? height - 1 : 0) && random.chance(0.998);
    case Terrain::kSpiral:
      return (ring % 2 == 1) != (x == ring && y == ring + 1);
    case Terrain::kRings:
      return ring % 6 == 5 && random.chance(0.99);
    case Terrain::kCheckerboard:
      return (x + y) % 2 == 1;
    case Terrain::kMaze:
      return x % 2 + y % 2 == 2 || (x % 2 + y % 2 == 1 && random.chance(0.42));
  }
  return false;
}

void add_sources(Game& game, BitGrid& unused, Label label, Random& random) {
  for (std::int64_t count = pick(random, {0, 1, 1, 1, 1, 1, 2, 6}); count > 0; --count) {
    Source source{.label = label,
                  .x = static_cast<std::int32_t>(random.below(unused.width())),
                  .y = static_cast<std::int32_t>(random.below(unused.height())),
                  .length = 0};
    if (random.chance(0.1)) source.x = source.y = 0;  // the end of a corridor
    const int wanted = pick(random, {1, 1, 1, 2, 20});
    for (int x = source.x; source.length < wanted && x < unused.width() && unused.get(x, source.y); ++x) {
      unused.set(x, source.y, false);
      ++source.length;
    }
    if (source.length > 0) game.sources.push_back(source);
  }
}

}  // namespace

Game game_of(std::string_view picture) {
  const auto width = static_cast<std::int32_t>(std::min(picture.find('/'), picture.size()));
  Game game{.ground = BitGrid(width, (std::ssize(picture) + 1) / (width + 1))};
  for (std::int32_t y = 0; y < game.ground.height(); ++y) {
    for (std::int32_t x = 0; x < width; ++x) {
      const char cell = picture[y * (width + 1) + x];
      game.ground.set(x, y, cell != '#');
      if (cell < '1' || cell > '9') continue;
      const auto label = static_cast<Label>(cell - '0');
      game.sources.push_back({.label = label, .x = x, .y = y});
      while (game.players.size() < label)
        game.players.push_back({.label = static_cast<Label>(game.players.size() + 1)});
    }
  }
  return game;
}

std::string final_picture(const Game& game) {
  std::string picture;
  draw_owners(play_game(game, {.owners = true, .contested = true}),
              [&](std::string_view row) { picture += row; });
  picture.pop_back();
  std::ranges::replace(picture, '\n', '/');
  return picture;
}

BitGrid ground_of(Terrain terrain, std::int64_t width, std::int64_t height, Random& random) {
  BitGrid ground(width, height);
  for (std::int64_t y = 0; y < height; ++y)
    for (std::int64_t x = 0; x < width; ++x)
      ground.set(x, y, !is_wall(terrain, {x, y}, width, height, random));
  return ground;
}

Game random_game(BitGrid ground, std::int64_t most_players, Random& random) {
  Game game{.ground = std::move(ground)};
  game.rules = {.neighbours = random.chance(0.7) ? Neighbours::kFour : Neighbours::kEight,
                .wrap = random.chance(0.6) ? Wrap::kNone : pick(random, {Wrap::kX, Wrap::kY, Wrap::kBoth}),
                .ties = random.chance(0.8) ? Ties::kFirst : Ties::kNeutral};
  const bool neutral = game.rules.ties == Ties::kNeutral;
  const std::int64_t top_speed = neutral ? 1 : pick<std::int64_t>(random, {1, 1, 1, 3, 10, 40, 300});
  const bool own_limits = !neutral && random.chance(0.25);
  const std::int64_t common_limit = random.chance(0.8) ? kNoLimit : random.below(60);
  BitGrid unused = game.ground;
  Label label = 0;
  for (std::int64_t count = random.between(1, most_players); count > 0; --count) {
    label += random.chance(0.9) ? 1 : 1000;
    Player player{.label = label, .speed = random.between(1, top_speed), .limit = common_limit};
    if (top_speed > 1 && random.chance(0.1))
      player.speed = pick<std::int64_t>(random, {0, 1'000'000'000, kNoLimit});
    if (own_limits && random.chance(0.7)) player.limit = random.below(50);
    game.players.push_back(player);
    add_sources(game, unused, label, random);
  }
  std::ranges::reverse(game.sources);
  return game;
}

std::string difference_from(const Played& naive, const Game& game, const Execution& execution,
                            expansion::KernelProbe* probe) {
  // The engine takes other paths when it need not record rounds, or anything.
  for (const int detail : {0, 1, 2, 3}) {
    std::vector<Label> owners(naive.owners.size(), 77);
    std::vector<std::int64_t> rounds(naive.rounds.size(), 77);
    BitGrid contested;
    Records records{.last_round = detail >= 2};
    if (detail % 2 == 1) records.owners = std::span(owners);
    if (detail % 2 == 1) records.contested = &contested;
    if (detail == 3) records.rounds = std::span(rounds);
    const Outcome outcome = probe != nullptr ? expansion::expand(game, {}, records, execution, *probe)
                                             : expand(game, records, execution);

    std::string wrong;
    if (outcome.cells != naive.cells) wrong += " cells";
    if (outcome.unreached != naive.unreached) wrong += " unreached";
    if (outcome.contested != naive.contested) wrong += " contested";
    if (detail >= 2 && outcome.last_round != naive.last_round) wrong += " last_round";
    if (detail % 2 == 1 && (owners != naive.owners || contested != naive.contested_cells)) wrong += " owners";
    if (detail == 3 && rounds != naive.rounds) wrong += " rounds";
    if (!wrong.empty())
      return formatted("wrong{} at detail {} on {}x{}, {} players, {}, {} threads", wrong, detail,
                       game.ground.width(), game.ground.height(), game.players.size(), instruction_set(),
                       execution.threads);
  }
  return "";
}

std::string difference_from_naive(const Game& game, const Execution& execution,
                                  expansion::KernelProbe* probe) {
  return difference_from(naive_expand(game), game, execution, probe);
}

std::string difference_on_any_runtime(const Game& game) {
  const Played naive = naive_expand(game);
  std::string difference;
  on_every_runtime([&](const Execution& execution) {
    if (difference.empty()) difference = difference_from(naive, game, execution, nullptr);
  });
  return difference;
}

std::string difference_on_any_map(int width, int height, const Rules& rules, expansion::KernelProbe* probe) {
  constexpr std::array<std::array<int, 2>, 4> kSpeeds{{{1, 1}, {2, 1}, {1, 2}, {3, 2}}};
  for (int code = 0; code < 1 << (2 * width * height); ++code) {
    std::string picture;
    for (int cell = 0; cell < width * height; ++cell) {
      if (cell > 0 && cell % width == 0) picture += '/';
      picture += ".#12"[code >> (2 * cell) & 3];
    }
    Game game = game_of(picture);
    game.rules = rules;
    for (const auto [first, second] : std::span(kSpeeds).first(rules.ties == Ties::kNeutral ? 1 : 4)) {
      game.players = {{.label = 1, .speed = first}, {.label = 2, .speed = second}};
      const std::string difference = difference_from_naive(game, {.threads = 1}, probe);
      if (!difference.empty())
        return formatted("{} at speeds {} and {}: {}", picture, first, second, difference);
    }
  }
  return "";
}

}  // namespace floodfront::test
