// Checking a program for clicks that we cannot run: one input goes out, and its output comes back.
#pragma once

#include <optional>

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

struct Marking {
  Verdict verdict = Verdict::kPassed;
  Form form = Form::kSwea;
  Numbers printed{};       ///< the answers to the first cases, as far as they can be read
  std::int64_t wrong = 0;  ///< of those
  std::optional<std::size_t> smallest_wrong{};
  const Mistake* mistake = nullptr;
};

/// Always the same boards: enough small ones to tell every known mistake from the others, and last some of
/// full size. They are more than SWEA gives at once, and fewer than Kick Start does.
class Worksheet {
 public:
  Worksheet();

  [[nodiscard]] const ContestProblem& problem() const { return *problem_; }
  [[nodiscard]] const Test& test() const { return test_; }
  [[nodiscard]] const Numbers& answer() const { return answer_; }
  [[nodiscard]] Test case_of(std::size_t index) const { return {.grids = {test_.grids.at(index)}}; }

  [[nodiscard]] Marking mark(std::string_view output) const;

 private:
  void add(const Test& test);
  void add_telling_boards(Random& random);

  std::unique_ptr<ContestProblem> problem_ = clicks_problem(1);
  Test test_;
  Numbers answer_;
};

}  // namespace floodfront::practice
