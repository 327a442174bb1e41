#pragma once

#include <memory>

#include "practice/report.hpp"
#include "practice/running/program.hpp"

namespace floodfront::practice {

/// How many times as long a program may take under the sanitizers.
inline constexpr double kSanitizerSlowdown = 5;

/// Runs builds of one submission on tests, judges the runs, and reports progress meanwhile.
class Tester {
 public:
  Tester(const Submission& submission, const CheckOptions& options, OnProgress progress);
  Tester(const Tester&) = delete;
  Tester& operator=(const Tester&) = delete;

  [[nodiscard]] const Submission& submission() const { return submission_; }
  [[nodiscard]] const CheckOptions& options() const { return options_; }
  [[nodiscard]] const ContestProblem& problem() const { return *problem_; }

  /// Says what the runs that follow are counted as.
  void begin(std::string_view unit, std::int64_t total = 0, std::int64_t done = 0);

  /// The submission with those slips mended.
  [[nodiscard]] std::unique_ptr<Program> build(const std::vector<Slip>& slips) const;

  [[nodiscard]] TestRun try_test(const Program& program, const Test& test, const Limits& limits);

  /// The first finding on any of the tests, each of which may take `seconds`; empty if there is none.
  [[nodiscard]] Text sanitize(Program& program, const std::vector<Test>& tests, double seconds);

 private:
  const Submission& submission_;
  const CheckOptions& options_;
  OnProgress progress_;
  std::unique_ptr<ContestProblem> problem_;
  std::string_view unit_;
  std::int64_t done_ = 0;
  std::int64_t total_ = 0;
};

}  // namespace floodfront::practice
