// The files that `check` leaves for the user. None of them ever replaces a file that is there.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "practice/checker.hpp"

namespace floodfront::cli {

/// A name that tells a source from the other `sources`: its stem, or among namesakes "kim-main.cpp".
[[nodiscard]] std::string stem_among(const std::string& source, const std::vector<std::string>& sources);

/// Saves `input` in the current folder, under a name made from `stem` (which may be empty), and returns the
/// name. A file from an earlier run that holds the same input serves again.
[[nodiscard]] std::string save_failing_input(std::string_view input, std::string stem);

/// Writes the suite as 001.in, 001.out and so on, and returns the number of tests.
std::int64_t export_suite(const std::string& folder, const practice::CheckOptions& options,
                          const practice::OnProgress& progress);

}  // namespace floodfront::cli
