#include <algorithm>

#include "base/text.hpp"
#include "floodfront/expansion.hpp"
#include "io/games/judge_game.hpp"
#include "jobs/play_game.hpp"
#include "practice/problems/problem.hpp"
#include "practice/shrinker.hpp"

namespace floodfront::practice {
namespace {

constexpr int kLargestGameSide = 1000;
constexpr int kPlayers = 9;
constexpr std::int64_t kTopSpeed = 1'000'000'000;
constexpr std::int64_t kMostCellsOfRace = 400;  // past this, `shorten_race` has too much to try
constexpr std::string_view kCastles = "123456789";

// Drops the players that have no castle, and renumbers the others. False if nobody is left.
bool close_ranks(Test& test) {
  std::array<char, kPlayers> symbols{};
  Rows& grid = test.grids.front();
  const std::vector<GridCell> castles = cells_with(grid, kCastles);
  for (const GridCell cell : castles) symbols[at(grid, cell) - '1'] = 1;
  Numbers speeds;
  for (std::size_t player = 0; player < test.speeds.size(); ++player) {
    if (symbols[player] == 0) continue;
    symbols[player] = kCastles[speeds.size()];
    speeds.push_back(test.speeds[player]);
  }
  for (const GridCell cell : castles) put(grid, cell, symbols[at(grid, cell) - '1']);
  test.speeds = speeds;
  return !speeds.empty();
}

// Gives the players castles in turn, on free cells. A player whose castles are all built over drops out.
Test settled(Rows grid, Numbers speeds, int castles, Random& random, std::string_view title = {}) {
  std::vector<GridCell> sites = cells_with(grid, ".");
  if (sites.empty()) sites.push_back({0, 0});
  for (int castle = 0; castle < castles; ++castle)
    put(grid, one_of(sites, random), kCastles[castle % speeds.size()]);
  Test test{{std::move(grid)}, std::move(speeds), title};
  close_ranks(test);
  return test;
}

Numbers random_speeds(int players, std::int64_t most, Random& random) {
  Numbers speeds(players);
  for (std::int64_t& speed : speeds) speed = random.between(1, most);
  return speeds;
}

Test crowded(Rows grid, std::int64_t top_speed, int castles, Random& random, std::string_view title) {
  return settled(std::move(grid), random_speeds(kPlayers, top_speed, random), castles, random, title);
}

// `first_row` goes at the top left, and `last_row` at the bottom left.
Test race(Rows grid, std::string_view first_row, std::string_view last_row, Numbers speeds,
          std::string_view title) {
  grid.front().replace(0, first_row.size(), first_row);
  grid.back().replace(0, last_row.size(), last_row);
  return {{std::move(grid)}, std::move(speeds), title};
}

void drop_players(Shrinker& shrinker) {
  shrinker.remove_items([](const Test& test) { return static_cast<int>(test.speeds.size()); },
                        [](Test& test, int first, int count) {
                          Rows& grid = test.grids.front();
                          for (const GridCell cell : cells_with(grid, kCastles.substr(first, count)))
                            put(grid, cell, '.');
                          return close_ranks(test);
                        });
}

void lower_speeds(Shrinker& shrinker) {
  for (std::size_t player = 0; player < shrinker.best().speeds.size(); ++player) {
    const auto speed = [&] { return shrinker.best().speeds[player]; };
    const auto lower_to = [&](std::int64_t lower) {
      Test test = shrinker.best();
      test.speeds[player] = lower;
      return lower < speed() && shrinker.attempt(std::move(test));
    };
    if (lower_to(1)) continue;
    lower_to(cells_in(shrinker.best()));  // No route is longer.
    for (std::int64_t cut = speed() / 2; cut > 0; cut /= 2)
      if (cut < speed()) lower_to(speed() - cut);
  }
}

// Drops a row, or else a column, whose castles step onto the free cells of the next one.
void merge_lines(Rows& grid, int line, bool is_row) {
  const GridCell step = is_row ? GridCell{1, 0} : GridCell{0, 1};
  for (const GridCell cell : cells_with(grid, kCastles))
    if ((is_row ? cell.y : cell.x) == line && at(grid, cell + step) == '.')
      put(grid, cell + step, at(grid, cell));
  is_row ? erase_some(grid, line, 1) : erase_columns(grid, line, 1);
}

// For when no single step helps: a race often keeps its outcome only if the castles stay, or if a step of
// somebody's speed goes with the line.
void shorten_race(Shrinker& shrinker) {
  const Test before = shrinker.best();
  const std::size_t players = before.speeds.size();
  for (const bool is_row : {true, false}) {
    const int lines = is_row ? height_of(before.grids.front()) : width_of(before.grids.front());
    for (int line = 0; line < lines && lines > 1; ++line) {
      for (std::size_t slowed = 0; slowed <= players; ++slowed) {
        Test test = before;
        if (slowed < players && --test.speeds[slowed] == 0) continue;
        merge_lines(test.grids.front(), line, is_row);
        if (close_ranks(test) && shrinker.attempt(std::move(test))) return;
      }
    }
  }
}

class ExpandProblem final : public ContestProblem {
 public:
  std::string input(const Test& test) const override {
    const Rows& grid = test.grids.front();
    return formatted("{} {} {}\n{}{}", height_of(grid), width_of(grid), test.speeds.size(),
                     written(test.speeds, Form::kPlain), text_of(grid));
  }

  Numbers answer(const Test& test) const override { return expand(game_of(test), {}, one_thread_).cells; }

  std::string played_out(const Test& test) const override {
    std::string text;
    draw_owners(play_game(game_of(test), {.owners = true}, one_thread_),
                [&](std::string_view row) { text += row; });
    return text;
  }

  std::vector<std::string> traits(const Test& test, Verdict verdict) const override {
    const Rows& grid = test.grids.front();
    const Outcome outcome = expand(game_of(test), {.last_round = true}, one_thread_);
    const std::int64_t castles = std::ssize(cells_with(grid, kCastles));
    const std::int64_t speed = std::ranges::max(test.speeds);
    const bool crash = verdict == Verdict::kCrash;
    const bool large = cells_in(test) >= 1000;
    std::vector<std::string> traits;
    if (!crash && outcome.last_round >= 100)
      traits.push_back(
          formatted("{} rounds: does every turn scan the grid, or clear or copy an array? A turn "
                    "should touch the front alone.",
                    with_commas(*outcome.last_round)));
    if (!crash && speed >= 1'000'000)
      traits.push_back(
          formatted("a speed of {}: does a turn end as soon as the front is empty?", with_commas(speed)));
    if (crash && large && speed >= 1000)
      traits.push_back(
          formatted("a speed of {} on a large grid: is the search recursive?", with_commas(speed)));
    if (!crash && !large && outcome.unreached > 0)
      traits.push_back(formatted("{} that nobody can reach: does the game end when nobody can move?",
                                 counted(outcome.unreached, "free cell")));
    if (castles >= 1000)
      traits.push_back(
          formatted("{} castles: {}", with_commas(castles),
                    crash ? "does the queue hold them all?" : "does each get a search of its own?"));
    if (!crash && traits.empty() && cells_in(test) >= 100)
      traits.push_back(
          formatted("{} cells: is a cell marked as it joins the queue, so that it joins only once?",
                    with_commas(cells_in(test))));
    if (crash && std::max(height_of(grid), width_of(grid)) == kLargestGameSide)
      traits.emplace_back("a side of 1,000, the largest: is every array large enough?");
    if (crash && height_of(grid) != width_of(grid))
      traits.push_back(formatted("{} and {}: are N and M ever swapped?", counted(height_of(grid), "row"),
                                 counted(width_of(grid), "column")));
    if (crash && test.speeds.size() == kPlayers)
      traits.emplace_back("9 players: is there room for player 9?");
    return traits;
  }

  std::vector<Test> edge_tests() const override {
    return {
        {{{"1"}}, {1}, "one cell"},
        {{{"12", "21"}}, {1, 1}, "no free cell"},
        {{{"1", ".", ".", ".", "2"}}, {1, 1}, "one column"},
        {{{"....", ".1..", "....", "...2"}}, {4, 1}, "a fast player in the open"},
        {{{"211", "..."}}, {2, 3}, "castles side by side"},
        {{{"1#."}}, {1}, "a cell that nobody can reach"},
        {{{"1#.", "#..", "..2"}}, {3, 1}, "a castle that is walled in"},
        {{{"1.2.3", ".....", "4.5.6", ".....", "7.8.9"}}, Numbers(kPlayers, 1), "nine players"},
        {{{"1..", "...", "..2"}}, {kTopSpeed, kTopSpeed}, "the highest speed"},
        {{{"123456789...................."}},
         {kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, 1},
         "eight fast players that are stuck"},
        race(open_field(30, 30), "1", "2", {50, 1}, "an open grid"),
    };
  }

  Test random_test(int longest_side, Random& random) const override {
    constexpr std::array kDensities{0.0, 0.0, 0.1, 0.2, 0.3, 0.45};
    const auto side = [&] {
      return int_between(random.chance(0.2) ? 1 : longest_side / 2 + 1, longest_side, random);
    };
    const int height = side();
    const int width = side();
    const bool corridor = random.chance(0.3);
    Rows grid = corridor ? any_corridor(height, width, random)
                         : scattered(height, width, one_of(kDensities, random), random);
    const int players = random.chance(0.2) ? int_between(1, kPlayers, random) : int_between(2, 3, random);
    Numbers speeds = random_speeds(players, random.chance(0.7) ? 4 : 2 * longest_side, random);
    if (random.chance(corridor ? 0.6 : 0.1)) speeds[random.below(players)] = random.between(1, kTopSpeed);
    const int spare_castles = random.chance(corridor ? 0.2 : 0.6) ? int_between(1, longest_side, random) : 0;
    return settled(std::move(grid), std::move(speeds), players + spare_castles, random);
  }

  std::vector<TestMaker> full_size_tests() const override {
    return {
        [](Random& random) {
          return crowded(open_field(kLargestGameSide, kLargestGameSide), 5, 20, random,
                         "a full-size empty grid");
        },
        [](Random&) {
          Rows grid = drawn(kLargestGameSide, kLargestGameSide,
                            [](int y, int x) { return y == kLargestGameSide - 1 && x > 0 ? '.' : '1'; });
          return race(std::move(grid), "", "2", {1, 1}, "as many castles as fit");
        },
        [](Random& random) {
          return crowded(open_field(1, kLargestGameSide), 3, kPlayers, random, "one long row");
        },
        [](Random& random) {
          return crowded(open_field(kLargestGameSide, 1), 3, kPlayers, random, "one long column");
        },
        [](Random&) {
          return race(snake(kLargestGameSide, kLargestGameSide), "123456789", "", Numbers(kPlayers, 1),
                      "a snake");
        },
        [](Random&) {
          return race(snake(kLargestGameSide, kLargestGameSide), "1", "2", {kTopSpeed, 1},
                      "a snake at the highest speed");
        },
        [](Random& random) {
          return crowded(spiral(kLargestGameSide, kLargestGameSide), 3, 3, random, "a spiral");
        },
        [](Random& random) {
          return crowded(maze(kLargestGameSide, kLargestGameSide, random), 1000, 30, random, "a maze");
        },
        [](Random& random) {
          return crowded(rooms(kLargestGameSide, kLargestGameSide, 9), kTopSpeed, 5000, random,
                         "sealed rooms");
        },
        [](Random&) {
          return race(open_field(kLargestGameSide, kLargestGameSide), "1", "2", {kTopSpeed, kTopSpeed},
                      "an empty grid at the highest speed");
        },
        [](Random& random) {
          const auto symbol = [&](int y, int x) { return (y + x) % 2 == 0 ? one_of(kCastles, random) : '.'; };
          return Test{{drawn(kLargestGameSide, kLargestGameSide, symbol)},
                      random_speeds(kPlayers, 3, random),
                      "a checkerboard of castles"};
        },
        [](Random& random) {
          return crowded(checkerboard(kLargestGameSide, kLargestGameSide), 9, 100, random,
                         "a checkerboard of walls");
        },
        [](Random& random) {
          return crowded(scattered(kLargestGameSide, kLargestGameSide, 0.35, random), 20, 200, random,
                         "a full-size random grid");
        },
    };
  }

  void simplify(Shrinker& shrinker) const override {
    drop_players(shrinker);
    shrinker.remove_items([](const Test& test) { return height_of(test.grids.front()); },
                          [](Test& test, int first, int count) {
                            return erase_some(test.grids.front(), first, count) && close_ranks(test);
                          });
    shrinker.remove_items([](const Test& test) { return width_of(test.grids.front()); },
                          [](Test& test, int first, int count) {
                            return erase_columns(test.grids.front(), first, count) && close_ranks(test);
                          });
    lower_speeds(shrinker);
    shrinker.clear_cells(0, kCastles, close_ranks);
    shrinker.clear_cells(0, "#", close_ranks);
    if (!shrinker.improved() && cells_in(shrinker.best()) <= kMostCellsOfRace) shorten_race(shrinker);
  }

  const std::vector<Mistake>& mistakes() const override { return expand_mistakes(); }

 private:
  Game game_of(const Test& test) const {
    Input text = Input::of("<test>", input(test));
    return read_judge_game(text, {.strict = true, .execution = one_thread_});
  }

  Execution one_thread_{.threads = 1};
};

}  // namespace

std::unique_ptr<ContestProblem> expand_problem() { return std::make_unique<ExpandProblem>(); }

}  // namespace floodfront::practice
