// The outcome of `check`, for people and as JSON.
#pragma once

#include <string>

#include "practice/checker.hpp"

namespace floodfront::cli {

struct CheckResult {
  const practice::Submission& submission;
  const practice::CheckOptions& options;
  const practice::CheckReport& report;
  std::string saved{};  ///< the file that holds the failing input, if there is one
};

[[nodiscard]] std::string check_text(const CheckResult& result);
[[nodiscard]] std::string check_json(const CheckResult& result);

}  // namespace floodfront::cli
