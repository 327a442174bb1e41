#pragma once

#include <functional>
#include <optional>

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

/// A program with a mistake in no table can agree with a model by chance, but hardly on this many wrong
/// answers.
inline constexpr int kWrongAnswersNeeded = 25;

/// What a program answers to a test, or nothing if it gives no readable answer.
using Ask = std::function<std::optional<Numbers>(const Test&)>;

/// The one known mistake with a model that answers exactly as the program does: to `failing`, to the
/// example of every mistake, and to further inputs, chosen so that no other mistake's model does too.
/// Null if there is none. The inputs do not depend on the seed of the suite.
[[nodiscard]] const Mistake* name_mistake(const ContestProblem& problem, const Test& failing, const Ask& ask);

/// The same for a program that cannot be asked: by what it `printed` for the first boards of a `test`.
[[nodiscard]] const Mistake* name_mistake_by(const ContestProblem& problem, const Test& test,
                                             const Numbers& printed);

/// The mistake's example, shrunk for as long as its first model gets it wrong.
[[nodiscard]] Test smallest_example(const ContestProblem& problem, const Mistake& mistake);

}  // namespace floodfront::practice
