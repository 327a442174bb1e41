// What a check is asked to do, and what it finds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "practice/sources/slips.hpp"
#include "practice/test_run.hpp"

namespace floodfront::practice {

struct CheckOptions {
  Judge judge = kJudges.front();
  bool either_form = false;  ///< accept `Case #1: 2` for `#1 2`
  Limits limits{};
  std::optional<double> stated_seconds{};  ///< a run that takes longer draws a warning
  std::uint64_t seed = 0;
  std::int64_t random_tests = 0;
  std::vector<Test> own_tests{};
  bool runs_every_test = false;  ///< and not only those up to the first failure
};

/// Called often. `unit` is what is being counted; `total` is 0 if it is unknown.
using OnProgress = std::function<void(std::string_view unit, std::int64_t done, std::int64_t total)>;

struct Failure {
  TestRun trial{};
  std::string input{};
  Text played_out{};  ///< for a wrong answer
  bool shrunk = false;
  const Mistake* mistake = nullptr;
  Text cause{};               ///< a sanitizer's finding
  std::vector<Text> notes{};  ///< how the run ended, and what may explain it
};

struct SlipNote {
  SlipKind kind;
  std::vector<std::int64_t> lines{};
  Text text{};
};

struct CheckReport {
  Verdict verdict = Verdict::kPassed;    ///< on the file as it is
  Verdict algorithm = Verdict::kPassed;  ///< with the slips set aside
  std::int64_t tests = 0;
  std::int64_t passed_as_it_is = 0;  ///< before the first failure or slip
  std::int64_t passed_in_a_row = 0;  ///< before the algorithm's first failure
  std::int64_t passed_in_all = 0;    ///< by the algorithm, of those that were run
  double slowest_seconds = 0;
  std::string compiler_message{};  ///< on the file as it is, unless mending it leaves other errors
  std::vector<SlipNote> slips{};
  std::optional<Failure> failure{};  ///< of the algorithm; if that passes, the first that a slip caused
  std::vector<Text> warnings{};      ///< the failure's cause is among them
};

}  // namespace floodfront::practice
