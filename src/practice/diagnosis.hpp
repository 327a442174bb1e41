#pragma once

#include "practice/mender.hpp"

namespace floodfront::practice {

/// Shrinks a failure that no slip explains, and looks for its cause: a known mistake, a sanitizer's finding,
/// and only without those a guess.
[[nodiscard]] Failure diagnose(TestRun failed, bool is_first_test, Tester& tester, Mender& mender);

}  // namespace floodfront::practice
