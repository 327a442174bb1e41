#include <algorithm>

#include "base/text.hpp"
#include "floodfront/minesweeper.hpp"
#include "io/boards/read_boards.hpp"
#include "practice/problems/problem.hpp"
#include "practice/shrinker.hpp"

namespace floodfront::practice {
namespace {

constexpr int kSide = 300;

Rows mined(Rows pattern) {
  for (std::string& row : pattern) std::ranges::replace(row, '#', '*');
  return pattern;
}

Rows all_mines(int side) {
  return drawn(side, side, [](int, int) { return '*'; });
}

Rows random_board(int side, double density, Random& random) {
  return mined(scattered(side, side, density, random));
}

// A corridor holds zeros only if it is three cells wide, so each even line of the pattern is tripled.
constexpr int narrow_side(int side) { return (side / 4 * 2 - 1) | 1; }

Rows widened(const Rows& corridors, int side) {
  const auto narrow = [&](int line) {
    return std::min(line / 4 * 2 + line % 4 / 3, height_of(corridors) - 1);
  };
  return mined(drawn(side, side, [&](int y, int x) { return corridors[narrow(y)][narrow(x)]; }));
}

// Boards whose openings are as large, as long, as many or as few as they can be.
Rows hard_board(int kind, Random& random) {
  constexpr int kNarrow = narrow_side(kSide);
  switch (kind % 10) {
    case 0:
      return open_field(kSide, kSide);
    case 1:
      return mined(checkerboard(kSide, kSide));
    case 2:
      return widened(snake(kNarrow, kNarrow), kSide);
    case 3:
      return widened(spiral(kNarrow, kNarrow), kSide);
    case 4:
      return widened(maze(kNarrow, kNarrow, random), kSide);
    case 5:
      return mined(rooms(kSide, kSide, 3));
    case 6:
      return drawn(kSide, kSide, [](int y, int x) { return y % 3 == 1 && x % 3 == 1 ? '*' : '.'; });
    case 7:
      return random_board(kSide, 0.1, random);
    case 8:
      return all_mines(kSide);
    default:
      return random_board(kSide, 0.35, random);
  }
}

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

  std::string played_out(const Test& test) const override {
    std::string text;
    read(test, [&](BoardPosition position, const Board& board) {
      const Rows numbers = numbered(test.grids[position.number - 1]);
      Rows shown = drawn(height_of(numbers), 3 * width_of(numbers),
                         [&](int y, int x) { return x % 3 == 1 ? numbers[y][x / 3] : ' '; });
      for (const Click& click : click_plan(board)) {
        shown[click.cell.y][3 * click.cell.x] = '[';
        shown[click.cell.y][3 * click.cell.x + 2] = ']';
      }
      for (std::string& row : shown) row.erase(row.find_last_not_of(' ') + 1);
      text += (test.grids.size() > 1 ? formatted("case {}\n", position.number) : "") + text_of(shown);
    });
    return text + "([ ] marks a click)\n";
  }

  std::vector<std::string> traits(const Test& test, Verdict verdict) const override {
    std::int64_t zeros = 0;
    int side = 0;
    for (const Rows& board : test.grids) {
      zeros = std::max(zeros, largest_zero_region(board));
      side = std::max(side, height_of(board));
    }
    const Numbers clicks = answer(test);
    const auto [fewest, most] = std::ranges::minmax(clicks);
    const bool crash = verdict == Verdict::kCrash;
    std::vector<std::string> traits;
    if (zeros >= (crash ? 500 : 100))
      traits.push_back(
          formatted("one zero region of {} cells: {}", with_commas(zeros),
                    crash ? "is the fill recursive?"
                          : "is a cell marked as it joins the queue, so that it joins only once?"));
    if (!crash && most >= 10)
      traits.push_back(
          formatted("a board that needs {} clicks: does the program try orders of clicks, or go "
                    "over the whole board for each? One pass is enough.",
                    with_commas(most)));
    if (crash && side == kSide)
      traits.emplace_back("N = 300, the largest size: is every array large enough?");
    if (side == 1) traits.emplace_back("N = 1: does the program expect a cell to have neighbours?");
    if (fewest == 0)
      traits.emplace_back("a board with no safe cell: does the program expect at least one click?");
    if (test.grids.size() > 1)
      traits.push_back(formatted("{} cases: is everything reset between them?", test.grids.size()));
    return traits;
  }

  std::vector<Test> edge_tests() const override {
    const Rows ring{".....", ".***.", ".*.*.", ".***.", "....."};
    const Rows diagonal{"...*", "....", "....", "*..."};
    return {
        {{open_field(2, 2)}, {}, "a board without mines"},
        {{open_field(1, 1)}, {}, "one safe cell"},
        {{all_mines(3)}, {}, "a board of mines"},
        {{all_mines(1)}, {}, "one mine"},
        {{diagonal}, {}, "zeros that touch at a corner"},
        {{ring}, {}, "a cell among eight mines"},
        {{diagonal, diagonal}, {}, "the same board twice"},
        {{all_mines(4), {"*..", "...", "..."}, open_field(1, 1)}, {}, "a large board before small ones"},
        {{open_field(5, 5), mined(checkerboard(3, 3)), open_field(2, 2), ring},
         {},
         "boards of several sizes"},
        {{mined(checkerboard(12, 12))}, {}, "a checkerboard"},
        {{open_field(30, 30)}, {}, "an empty board"},
    };
  }

  Test random_test(int longest_side, Random& random) const override {
    constexpr std::array kDensities{0.02, 0.05, 0.1, 0.1, 0.15, 0.2, 0.3, 0.6};
    Test test;
    for (int left = int_between(1, most_cases_, random); left > 0; --left) {
      const int side = int_between(random.chance(0.2) ? 1 : longest_side / 2 + 1, longest_side, random);
      const int narrow = narrow_side(side);
      test.grids.push_back(side >= 8 && random.chance(0.1)
                               ? widened(any_corridor(narrow, narrow, random), side)
                               : random_board(side, one_of(kDensities, random), random));
    }
    return test;
  }

  std::vector<TestMaker> full_size_tests() const override {
    constexpr std::array<std::string_view, 8> kTitles{"a full-size empty board",
                                                      "a full-size checkerboard",
                                                      "a snake",
                                                      "a spiral",
                                                      "a maze",
                                                      "sealed rooms",
                                                      "a board with no zero",
                                                      "a full-size random board"};
    std::vector<TestMaker> makers;
    makers.reserve(kTitles.size() + 1);
    for (int kind = 0; kind < std::ssize(kTitles); ++kind)
      makers.emplace_back([kind, title = kTitles[kind]](Random& random) {
        return Test{{hard_board(kind, random)}, {}, title};
      });
    makers.emplace_back([cases = most_cases_](Random& random) {
      Test test{.title = "as many full-size boards as the judge allows"};
      for (int kind = 0; kind < cases; ++kind) test.grids.push_back(hard_board(kind, random));
      return test;
    });
    return makers;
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
