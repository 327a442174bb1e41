// One run of a program on one test, and what can be read from it.
#pragma once

#include <optional>
#include <string>

#include "floodfront/error.hpp"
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

/// A sentence on how a failed run ended, or nothing if it just printed the wrong thing.
[[nodiscard]] std::string ending_of(const TestRun& trial, const Limits& limits);

/// The first finding in a sanitizer's report that is about the program, with its line in `source`.
[[nodiscard]] std::optional<Error> sanitizer_finding(std::string_view report, const std::string& source);

}  // namespace floodfront::practice
