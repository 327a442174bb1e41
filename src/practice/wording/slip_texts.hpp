// What is said of a slip: where it is, that the judge would fail it, and what to do.
#pragma once

#include "practice/report.hpp"

namespace floodfront::practice {

/// For a file or one of Visual Studio's extras.
[[nodiscard]] Text source_slip_text(const Slip& slip, const std::string& source);

/// `lines` are those of the source that print, if they are few.
[[nodiscard]] Text form_text(const TestRun& trial, const std::string& source,
                             const std::vector<std::int64_t>& lines);

struct Overflow {
  bool answers_are_right = false;  ///< with a larger stack
  bool is_smallest = false;        ///< a deep test of one side less holds
};

/// `broken` and `ordinary` are runs with the judge's stack.
[[nodiscard]] Text stack_text(const Overflow& overflow, const TestRun& broken, const TestRun& ordinary,
                              const CheckOptions& options);

}  // namespace floodfront::practice
