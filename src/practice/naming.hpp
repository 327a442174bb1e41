#pragma once

#include <functional>
#include <optional>

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

/// What a program answers to a test, or nothing if it gives no readable answer.
using Ask = std::function<std::optional<Numbers>(const Test&)>;

/// The one known mistake with a model that answers exactly as the program does: to `failing`, to the
/// example of every mistake, and to further inputs, chosen so that no other mistake's model does too.
/// Null if there is none. The inputs do not depend on the seed of the suite.
[[nodiscard]] const Mistake* name_mistake(const ContestProblem& problem, const Test& failing, const Ask& ask);

}  // namespace floodfront::practice
