// What the checker needs to know about a contest problem.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/input.hpp"
#include "practice/judge.hpp"
#include "practice/problems/patterns.hpp"
#include "practice/wording/text.hpp"

namespace floodfront::practice {

class Shrinker;

/// One input: the boards of clicks, or the one grid and the speeds of expand.
struct Test {
  std::vector<Rows> grids{};
  Numbers speeds{};
  Text title{};
};

/// Large tests are made when they are needed, one at a time.
using TestMaker = std::function<Test(Random&)>;

/// A program's answer, and how it leaves the last grid of the test.
struct Playout {
  Numbers answer{};
  Rows end{};  ///< with a digit for the owner of a cell, or for the number on an open one
  std::vector<GridCell> clicks{};
};

/// A program with a certain mistake. It may be slow: it is given small tests only.
struct Model {
  std::function<Playout(const Test&)> play;

  [[nodiscard]] Numbers operator()(const Test& test) const { return play(test).answer; }
};

inline constexpr std::int64_t kMostCellsOfModel = 10'000;

struct Mistake {
  std::string_view name;
  Text description;  ///< completes "The program ..." and "이 프로그램은 ..."
  Text remedy;
  Test example;               ///< a tiny input that the first model gets wrong
  std::vector<Model> models;  ///< one for each way of making the mistake that changes the answers
};

/// Every test that a problem makes is within the judge's limits.
class ContestProblem {
 public:
  virtual ~ContestProblem() = default;

  [[nodiscard]] virtual std::string input(const Test& test) const = 0;

  /// The engine's answer. The input goes through the strict reader, so an invalid test throws Error.
  [[nodiscard]] virtual Numbers answer(const Test& test) const = 0;

  /// The end of the game, as lines of text.
  [[nodiscard]] virtual Text played_out(const Test& test) const = 0;

  /// What is special about a test, where it may explain a crash or a limit that was passed. These are
  /// guesses, and none is about the stack, which is put to the test instead.
  [[nodiscard]] virtual std::vector<Text> traits(const Test& test, Verdict verdict) const = 0;

  [[nodiscard]] virtual std::vector<Test> edge_tests() const = 0;
  [[nodiscard]] virtual Test random_test(int longest_side, Random& random) const = 0;

  /// The first two have the largest grids, which is where arrays overflow.
  [[nodiscard]] virtual std::vector<TestMaker> full_size_tests() const = 0;

  /// A grid of that side, up to `longest_side`, on which a recursive search goes as deep as it can.
  [[nodiscard]] virtual Test deep_test(int side) const = 0;
  [[nodiscard]] virtual int longest_side() const = 0;

  /// Full size, but drawn at random and no worst case.
  [[nodiscard]] virtual Test ordinary_test(Random& random) const = 0;

  /// The cases in a user's file, however it is saved. Throws Error for one that no judge would give.
  [[nodiscard]] virtual std::vector<Test> tests_in(Input& file, const Warn& warn) const = 0;

  /// Offers the shrinker every kind of simplification once.
  virtual void simplify(Shrinker& shrinker) const = 0;

  [[nodiscard]] virtual const std::vector<Mistake>& mistakes() const = 0;
};

[[nodiscard]] std::unique_ptr<ContestProblem> clicks_problem(int most_cases);
[[nodiscard]] std::unique_ptr<ContestProblem> expand_problem();

[[nodiscard]] const std::vector<Mistake>& clicks_mistakes();
[[nodiscard]] const std::vector<Mistake>& expand_mistakes();

[[nodiscard]] inline std::unique_ptr<ContestProblem> problem_of(const Judge& judge) {
  return judge.game == GameKind::kClicks ? clicks_problem(judge.most_cases) : expand_problem();
}

[[nodiscard]] inline Text title_of_own(const Input& file) {
  return say("your input {}", "내 입력 {}", printable(file.name()));
}

[[nodiscard]] inline std::int64_t cells_in(const Test& test) {
  std::int64_t cells = 0;
  for (const Rows& grid : test.grids) cells += std::int64_t{height_of(grid)} * width_of(grid);
  return cells;
}

}  // namespace floodfront::practice
