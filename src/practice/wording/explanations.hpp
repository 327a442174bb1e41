// What is said of a run that failed or was slow.
#pragma once

#include "practice/report.hpp"

namespace floodfront::practice {

/// "a.cpp:12: ", as a compiler starts a message. Nothing for a command, which has no `source`.
[[nodiscard]] std::string place_in(const std::string& source, const std::vector<std::int64_t>& lines = {});

/// A sentence on how a failed run ended, or nothing if it just printed the wrong thing.
[[nodiscard]] Text ending_of(const TestRun& trial, const Limits& limits);

[[nodiscard]] Text finding_text(const SanitizerFinding& finding, const std::string& source, const Test& test);
[[nodiscard]] Text past_stated_time(const std::string& source, double seconds, const Text& title,
                                    const CheckOptions& options);
[[nodiscard]] Text shrinking_cut_short();
[[nodiscard]] Text needs_every_case();

// Guesses.
[[nodiscard]] Text endless_recursion();
[[nodiscard]] Text read_nothing();
[[nodiscard]] Text perhaps_other_game();

}  // namespace floodfront::practice
