// The outcome of `check` on one program, for people.
#pragma once

#include "cli/results/check_rows.hpp"

namespace floodfront::cli {

[[nodiscard]] practice::Text check_text(const CheckResult& result);

}  // namespace floodfront::cli
