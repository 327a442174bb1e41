// Testing somebody's solution from start to end.
#pragma once

#include "practice/report.hpp"
#include "practice/running/submission.hpp"

namespace floodfront::practice {

/// Compiles the submission and runs the suite. It sets slips aside as they show, and shrinks and explains the
/// first other failure. Throws Error if a compiler or the program is missing. No process and no file is left
/// behind, also when a signal such as Ctrl-C ends floodfront meanwhile.
[[nodiscard]] CheckReport check(const Submission& submission, const CheckOptions& options,
                                OnProgress progress);

}  // namespace floodfront::practice
