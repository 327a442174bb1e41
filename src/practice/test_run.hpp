// One run of a program on one test, and what can be read from it.
#pragma once

#include <optional>
#include <string>

#include "practice/problems/problem.hpp"
#include "practice/running/process.hpp"

namespace floodfront::practice {

struct TestRun {
  Test test{};
  Numbers answer{};
  Form form = Form::kPlain;  ///< that the output was held against
  Run run{};
  Verdict verdict = Verdict::kPassed;
};

/// The verdict on a trial's run, for a process with these limits.
[[nodiscard]] Verdict verdict_on(const TestRun& trial, const Limits& limits);

/// Whether the program ran to its end, so that its output is all that it had to say.
[[nodiscard]] bool has_wrong_output(const TestRun& trial);

/// Whether the way in which it crashed fits a stack that was too small.
[[nodiscard]] bool may_have_overflowed(const TestRun& trial);

/// Whether its standard error says so.
[[nodiscard]] bool reports_overflow(const Run& run);
[[nodiscard]] bool reports_missing_file(const Run& run);

struct SanitizerFinding {
  std::int64_t line = 0;  ///< 0 if it is unknown
  bool is_about_memory = false;
  std::string what{};  ///< in the sanitizer's words
};

/// The first finding in a sanitizer's report that is about the program, with its line in `source`.
[[nodiscard]] std::optional<SanitizerFinding> sanitizer_finding(std::string_view report,
                                                                const std::string& source);

}  // namespace floodfront::practice
