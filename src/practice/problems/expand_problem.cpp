#include <algorithm>

#include "base/text.hpp"
#include "floodfront/expansion.hpp"
#include "io/games/judge_game.hpp"
#include "jobs/play_game.hpp"
#include "practice/problems/expand_tests.hpp"
#include "practice/shrinker.hpp"

namespace floodfront::practice {
namespace {

constexpr std::int64_t kMostCellsOfRace = 400;  // past this, `shorten_race` has too much to try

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

  Text played_out(const Test& test) const override {
    Text text;
    draw_owners(play_game(game_of(test), {.owners = true}, one_thread_),
                [&](std::string_view row) { text += row; });
    return text;
  }

  std::vector<Text> traits(const Test& test, Verdict verdict) const override {
    const Rows& grid = test.grids.front();
    const Outcome outcome = expand(game_of(test), {.last_round = true}, one_thread_);
    const std::int64_t castles = std::ssize(cells_with(grid, kCastles));
    const std::int64_t speed = std::ranges::max(test.speeds);
    const bool crash = verdict == Verdict::kCrash;
    const bool large = cells_in(test) >= 1000;
    std::vector<Text> traits;
    if (!crash && outcome.last_round >= 100)
      traits.push_back(
          say("{} rounds: does every turn scan the grid, or clear or copy an array? A turn "
              "should touch the front alone.",
              "{}라운드가 걸립니다. 턴마다 격자를 훑거나 배열을 지우거나 복사하지 않나요? "
              "한 턴에는 경계의 칸만 봐야 합니다.",
              with_commas(*outcome.last_round)));
    if (!crash && (!large || outcome.last_round >= 100) && speed >= 1'000'000)
      traits.push_back(say("a speed of {}: does a turn end as soon as the front is empty?",
                           "이동 거리가 {}입니다. 큐가 비면 바로 턴을 끝내나요?", with_commas(speed)));
    if (!crash && !large && outcome.unreached > 0)
      traits.push_back(say("{} that nobody can reach: does the game end when nobody can move?",
                           "아무도 갈 수 없는 {}가 있습니다. 아무도 움직일 수 없으면 게임을 끝내나요?",
                           count_of(outcome.unreached, "free cell", "빈 칸")));
    if (crash && castles >= 1000)
      traits.push_back(say("{} castles: does the queue hold them all?",
                           "성이 {}개입니다. 큐에 모두 들어가나요?", with_commas(castles)));
    if (!crash && castles >= 1000)
      traits.push_back(
          say("{} castles: does each get a search of its own, or is the front a list that is "
              "searched or shifted?",
              "성이 {}개입니다. 성마다 따로 탐색하거나, 큐 대신 쓴 리스트를 뒤지거나 앞에서 지우지 않나요?",
              with_commas(castles)));
    if (!crash && traits.empty() && cells_in(test) >= 100)
      traits.push_back(say("{} cells: is a cell marked as it joins the queue, so that it joins only once?",
                           "칸이 {}개입니다. 한 칸이 큐에 한 번만 들어가도록, 넣을 때 방문 표시를 하나요?",
                           with_commas(cells_in(test))));
    if (crash && std::max(height_of(grid), width_of(grid)) == kLargestGameSide)
      traits.push_back({"a side of 1,000, the largest: is every array large enough?",
                        "한 변이 최대인 1,000입니다. 배열이 모두 충분히 큰가요?"});
    if (crash && height_of(grid) != width_of(grid))
      traits.push_back(say("{} and {}: are N and M ever swapped?",
                           "{}, {}입니다. N과 M을 바꿔 쓴 곳이 없나요?",
                           count_of(height_of(grid), "row", "행"), count_of(width_of(grid), "column", "열")));
    if (crash && test.speeds.size() == kPlayers)
      traits.push_back(
          {"9 players: is there room for player 9?", "플레이어가 9명입니다. 배열에 9번의 자리가 있나요?"});
    return traits;
  }

  std::vector<Test> edge_tests() const override { return expand_edge_tests(); }
  std::vector<TestMaker> full_size_tests() const override { return expand_full_size_tests(); }
  Test deep_test(int side) const override { return expand_deep_test(side); }
  int longest_side() const override { return kLargestGameSide; }
  Test ordinary_test(Random& random) const override { return expand_ordinary_test(random); }

  Test random_test(int longest_side, Random& random) const override {
    return expand_random_test(longest_side, random);
  }

  std::vector<Test> tests_in(Input& file, const Warn& warn) const override {
    const Game game = read_judge_game(file, {.warn = warn, .execution = one_thread_});
    Rows grid = drawn(static_cast<int>(game.ground.height()), static_cast<int>(game.ground.width()),
                      [&](int y, int x) { return game.ground.get(x, y) ? '.' : '#'; });
    for (const Source& source : game.sources)
      grid[source.y].replace(source.x, source.length, source.length, kCastles[source.label - 1]);
    Test test{.grids = {std::move(grid)}, .title = title_of_own(file)};
    for (const Player& player : game.players) test.speeds.push_back(player.speed);
    try {
      static_cast<void>(game_of(test));
    } catch (const Error& error) {
      throw Error({.file = file.name()}, formatted("no judge gives this input: {}", error.cause()));
    }
    return {test};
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
