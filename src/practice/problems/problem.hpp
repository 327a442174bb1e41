// What the checker needs to know about a contest problem.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "practice/judge.hpp"
#include "practice/problems/patterns.hpp"

namespace floodfront::practice {

class Shrinker;

/// One input: the boards of clicks, or the one grid and the speeds of expand.
struct Test {
  std::vector<Rows> grids{};
  Numbers speeds{};
  std::string_view title{};
};

/// Large tests are made when they are needed, one at a time.
using TestMaker = std::function<Test(Random&)>;

/// What a program with a certain mistake answers. It may be slow: it is given small tests only.
using Model = std::function<Numbers(const Test&)>;

struct Mistake {
  std::string_view name;
  std::string_view description;  ///< completes "The program ..."
  std::string_view remedy;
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
  [[nodiscard]] virtual std::string played_out(const Test& test) const = 0;

  /// What is special about a test, where it may explain a crash or a limit that was passed.
  [[nodiscard]] virtual std::vector<std::string> traits(const Test& test, Verdict verdict) const = 0;

  [[nodiscard]] virtual std::vector<Test> edge_tests() const = 0;
  [[nodiscard]] virtual Test random_test(int longest_side, Random& random) const = 0;

  /// The first two have the largest grids, which is where arrays overflow.
  [[nodiscard]] virtual std::vector<TestMaker> full_size_tests() const = 0;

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

[[nodiscard]] inline std::int64_t cells_in(const Test& test) {
  std::int64_t cells = 0;
  for (const Rows& grid : test.grids) cells += std::int64_t{height_of(grid)} * width_of(grid);
  return cells;
}

}  // namespace floodfront::practice
