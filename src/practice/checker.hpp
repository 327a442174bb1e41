// Testing somebody's solution from start to end.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "practice/running/submission.hpp"
#include "practice/test_run.hpp"

namespace floodfront::practice {

struct CheckOptions {
  Judge judge = kJudges.front();
  bool either_form = false;  ///< accept `Case #1: 2` for `#1 2`
  Limits limits{};
  std::uint64_t seed = 0;
  std::int64_t random_tests = 0;
};

/// Called often. `unit` is what is being counted; `total` is 0 if it is unknown.
using OnProgress = std::function<void(std::string_view unit, std::int64_t done, std::int64_t total)>;

struct Failure {
  TestRun trial{};
  std::string_view title{};  ///< of the test that it came from
  std::string input{};
  std::string played_out{};  ///< for a wrong answer
  bool shrunk = false;
  const Mistake* mistake = nullptr;
  std::vector<std::string> notes{};  ///< how the run ended, and what may explain it
};

struct CheckReport {
  Verdict verdict = Verdict::kPassed;
  std::int64_t tests_passed = 0;
  std::int64_t tests = 0;
  double slowest_seconds = 0;  ///< among the tests that passed
  std::string compiler_message{};
  std::optional<Failure> failure{};
  std::optional<Error> warning{};  ///< from the sanitizers
};

/// Compiles the submission and runs the suite up to the first failure, which it shrinks and explains.
/// Throws Error if a compiler or the program is missing. No process and no file is left
/// behind, also when a signal such as Ctrl-C ends floodfront meanwhile.
[[nodiscard]] CheckReport check(const Submission& submission, const CheckOptions& options,
                                OnProgress progress);

}  // namespace floodfront::practice
