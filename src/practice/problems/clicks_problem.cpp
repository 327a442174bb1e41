#include <algorithm>

#include "base/text.hpp"
#include "floodfront/minesweeper.hpp"
#include "io/boards/read_boards.hpp"
#include "jobs/reports.hpp"
#include "practice/problems/clicks_tests.hpp"
#include "practice/shrinker.hpp"

namespace floodfront::practice {
namespace {

// Each safe cell becomes its number.
Rows numbered(const Rows& board) {
  return drawn(height_of(board), width_of(board), [&board](int y, int x) {
    const auto is_mine = [&](GridCell step) { return at(board, GridCell{y, x} + step) == '*'; };
    return board[y][x] == '*' ? '*' : static_cast<char>('0' + std::ranges::count_if(kEightSteps, is_mine));
  });
}

std::int64_t largest_zero_region(const Rows& board) {
  Rows numbers = numbered(board);
  std::int64_t largest = 0;
  for (const GridCell start : cells_with(numbers, "0")) {
    std::vector<GridCell> region;
    const auto take = [&](GridCell cell) {
      if (at(numbers, cell) == '0') put(numbers, region.emplace_back(cell), '.');
    };
    take(start);
    for (std::size_t next = 0; next < region.size();) {
      const GridCell cell = region[next++];
      for (const GridCell step : kEightSteps) take(cell + step);
    }
    largest = std::max<std::int64_t>(largest, std::ssize(region));
  }
  return largest;
}

// A board stays square, so a row and a column always go together.
void drop_lines(Shrinker& shrinker, std::size_t board) {
  constexpr int kEveryPairUpTo = 8;
  const auto side = [board](const Test& test) { return height_of(test.grids[board]); };
  const auto drop = [board](Test& test, int row, int column, int count) {
    return erase_some(test.grids[board], row, count) && erase_columns(test.grids[board], column, count);
  };
  shrinker.remove_items(side,
                        [&](Test& test, int first, int count) { return drop(test, first, first, count); });
  shrinker.remove_items(side, [&](Test& test, int first, int count) {
    return drop(test, first, side(test) - first - count, count);
  });
  const int lines = side(shrinker.best());
  for (int pair = 0; lines <= kEveryPairUpTo && pair < lines * lines; ++pair)
    if (Test test = shrinker.best(); drop(test, pair / lines, pair % lines, 1) && shrinker.attempt(test))
      return;
}

class ClicksProblem final : public ContestProblem {
 public:
  explicit ClicksProblem(int most_cases) : most_cases_(most_cases) {}

  std::string input(const Test& test) const override {
    std::string text = formatted("{}\n", test.grids.size());
    for (const Rows& board : test.grids) text += formatted("{}\n{}", board.size(), text_of(board));
    return text;
  }

  Numbers answer(const Test& test) const override {
    Numbers clicks;
    read(test,
         [&](BoardPosition, const Board& board) { clicks.push_back(min_clicks(board, {.threads = 1})); });
    return clicks;
  }

  Text played_out(const Test& test) const override {
    Text text;
    read(test, [&](BoardPosition position, const Board& board) {
      const Rows numbers = numbered(test.grids[position.number - 1]);
      Rows shown = drawn(height_of(numbers), 3 * width_of(numbers),
                         [&](int y, int x) { return x % 3 == 1 ? numbers[y][x / 3] : ' '; });
      for (const Click& click : click_plan(board)) {
        shown[click.cell.y][3 * click.cell.x] = '[';
        shown[click.cell.y][3 * click.cell.x + 2] = ']';
      }
      for (std::string& row : shown) row.erase(row.find_last_not_of(' ') + 1);
      if (test.grids.size() > 1) text += say("case {}\n", "케이스 {}\n", position.number);
      text += text_of(shown);
    });
    return text += Text{"([ ] marks a click)\n", "([ ]는 클릭한 칸)\n"};
  }

  std::vector<Text> traits(const Test& test, Verdict verdict) const override {
    std::int64_t zeros = 0;
    int side = 0;
    for (const Rows& board : test.grids) {
      zeros = std::max(zeros, largest_zero_region(board));
      side = std::max(side, height_of(board));
    }
    const Numbers clicks = answer(test);
    const auto [fewest, most] = std::ranges::minmax(clicks);
    const bool crash = verdict == Verdict::kCrash;
    std::vector<Text> traits;
    if (zeros >= 500 && crash)
      traits.push_back(say("one zero region of {} cells: does the queue hold them all?",
                           "0이 {}칸 이어진 영역이 있습니다. 큐에 모두 들어가나요?", with_commas(zeros)));
    if (zeros >= 100 && !crash)
      traits.push_back(say(
          "one zero region of {} cells: is a cell marked as it joins the queue, so that it joins only once?",
          "0이 {}칸 이어진 영역이 있습니다. 한 칸이 큐에 한 번만 들어가도록, 넣을 때 방문 표시를 하나요?",
          with_commas(zeros)));
    if (!crash && most >= 10)
      traits.push_back(
          say("a board that needs {} clicks: does the program try orders of clicks, or go "
              "over the whole board for each? One pass is enough.",
              "클릭이 {}번 필요한 판이 있습니다. 클릭 순서를 모두 시도하거나 클릭마다 판 전체를 훑지 않나요? "
              "한 번만 훑으면 됩니다.",
              with_commas(most)));
    if (crash && side == kLongestBoardSide)
      traits.push_back({"N = 300, the largest size: is every array large enough?",
                        "N이 최대인 300입니다. 배열이 모두 충분히 큰가요?"});
    if (side == 1)
      traits.push_back({"N = 1: does the program expect a cell to have neighbours?",
                        "N이 1입니다. 이웃한 칸이 꼭 있다고 가정하지 않나요?"});
    if (fewest == 0 && side < kLongestBoardSide)
      traits.push_back({"a board with no safe cell: does the program expect at least one click?",
                        "안전한 칸이 없는 판이 있습니다. 적어도 한 번은 클릭한다고 가정하지 않나요?"});
    if (test.grids.size() > 1)
      traits.push_back(say("{} cases: is everything reset between them?",
                           "케이스가 {}개입니다. 케이스마다 모두 초기화하나요?", test.grids.size()));
    return traits;
  }

  std::vector<Test> edge_tests() const override { return clicks_edge_tests(); }
  std::vector<TestMaker> full_size_tests() const override { return clicks_full_size_tests(most_cases_); }
  Test deep_test(int side) const override { return clicks_deep_test(side); }
  int longest_side() const override { return kLongestBoardSide; }
  Test ordinary_test(Random& random) const override { return clicks_ordinary_test(random); }

  Test random_test(int longest_side, Random& random) const override {
    return clicks_random_test(longest_side, most_cases_, random);
  }

  // The judge's time is for its number of cases, so a file that has more becomes several tests.
  std::vector<Test> tests_in(Input& file, const Warn& warn) const override {
    std::vector<Test> tests;
    const auto take = [&](BoardPosition position, const Board& board) {
      if (board.width() != board.height() || board.width() > kLongestBoardSide)
        throw Error(
            {.file = board_name(file, position)},
            formatted("expected a square board with a side of at most {}, as on the judges, found {}x{}",
                      kLongestBoardSide, board.width(), board.height()));
      if (tests.empty() || std::ssize(tests.back().grids) == most_cases_)
        tests.push_back({.title = title_of_own(file)});
      Rows& rows = tests.back().grids.emplace_back();
      for (std::int64_t y = 0; y < board.height(); ++y) rows.push_back(grid_row(board, y));
    };
    read_boards(file, recognise(file, Role::kBoards), {.warn = warn}, take);
    return tests;
  }

  void simplify(Shrinker& shrinker) const override {
    shrinker.remove_items(
        [](const Test& test) { return static_cast<int>(test.grids.size()); },
        [](Test& test, int first, int count) { return erase_some(test.grids, first, count); });
    const std::size_t boards = shrinker.best().grids.size();
    for (std::size_t board = 0; board < boards; ++board) drop_lines(shrinker, board);
    for (std::size_t board = 0; board < boards; ++board)
      shrinker.clear_cells(board, "*", [](Test&) { return true; });
  }

  const std::vector<Mistake>& mistakes() const override { return clicks_mistakes(); }

 private:
  void read(const Test& test, const std::function<void(BoardPosition, Board)>& take) const {
    Input text = Input::of("<test>", input(test));
    read_boards(text, Format::kJudgeCases, {.strict = true}, take);
  }

  int most_cases_;
};

}  // namespace

std::unique_ptr<ContestProblem> clicks_problem(int most_cases) {
  return std::make_unique<ClicksProblem>(most_cases);
}

}  // namespace floodfront::practice
