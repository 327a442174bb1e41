#include "practice/naming.hpp"

#include <algorithm>

#include "practice/shrinker.hpp"

namespace floodfront::practice {
namespace {

constexpr int kCandidateInputs = 20'000;

// Right answers rule out a program that is wrong in more ways than the model.
constexpr int kRightAnswersWanted = 10;

// The models that have agreed with the program so far.
class Suspects {
 public:
  explicit Suspects(const std::vector<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes)
      for (const Model& model : mistake.models) suspects_.push_back({&mistake, &model});
  }

  [[nodiscard]] bool empty() const { return suspects_.empty(); }

  [[nodiscard]] const Mistake* only_mistake() const {
    return !empty() && suspects_.front().mistake == suspects_.back().mistake ? suspects_.front().mistake
                                                                             : nullptr;
  }

  [[nodiscard]] Numbers first_answer(const Test& test) const { return (*suspects_.front().model)(test); }

  [[nodiscard]] bool told_apart_by(const Test& test) const {
    return only_mistake() == nullptr && first_answer(test) != (*suspects_.back().model)(test);
  }

  void question(const Test& test, const Ask& ask) {
    if (empty()) return;
    const std::optional<Numbers> answer = ask(test);
    std::erase_if(suspects_, [&](const Suspect& suspect) { return (*suspect.model)(test) != answer; });
  }

 private:
  struct Suspect {
    const Mistake* mistake;
    const Model* model;
  };
  std::vector<Suspect> suspects_;  // in the order of the table
};

}  // namespace

const Mistake* name_mistake(const ContestProblem& problem, const Test& failing, const Ask& ask) {
  if (cells_in(failing) > kMostCellsOfModel) return nullptr;
  Suspects suspects(problem.mistakes());
  suspects.question(failing, ask);
  for (const Mistake& mistake : problem.mistakes()) suspects.question(mistake.example, ask);

  Random random(0);
  int wrong_answers = 0;
  int right_answers = 0;
  for (int index = 0; index < kCandidateInputs && !suspects.empty(); ++index) {
    Test test = problem.random_test(3 + index % 8, random);
    // Higher speeds change no answer, and would hold up a program that is slow as well as wrong.
    for (std::int64_t& speed : test.speeds) speed = std::min(speed, cells_in(test));
    const bool right = suspects.first_answer(test) == problem.answer(test);
    const bool wanted = right ? right_answers < kRightAnswersWanted : wrong_answers < kWrongAnswersNeeded;
    if (!wanted && !suspects.told_apart_by(test)) continue;
    suspects.question(test, ask);
    if (suspects.empty()) break;
    ++(suspects.first_answer(test) == problem.answer(test) ? right_answers : wrong_answers);
    if (wrong_answers >= kWrongAnswersNeeded && suspects.only_mistake() != nullptr)
      return suspects.only_mistake();
  }
  return nullptr;
}

const Mistake* name_mistake_by(const ContestProblem& problem, const Test& test, const Numbers& printed) {
  Suspects suspects(problem.mistakes());
  int wrong_answers = 0;
  for (std::size_t index = 0; index < printed.size(); ++index) {
    const Test one{.grids = {test.grids[index]}};
    if (cells_in(one) > kMostCellsOfModel) continue;
    const Numbers given{printed[index]};
    suspects.question(one, [&given](const Test&) { return std::optional(given); });
    wrong_answers += given == problem.answer(one) ? 0 : 1;
  }
  return wrong_answers >= kWrongAnswersNeeded ? suspects.only_mistake() : nullptr;
}

Test smallest_example(const ContestProblem& problem, const Mistake& mistake) {
  const auto fails = [&](const Test& test) { return mistake.models.front()(test) != problem.answer(test); };
  Shrinker shrinker(problem, mistake.example, fails, [] { return false; });
  shrinker.shrink();
  return shrinker.best();
}

}  // namespace floodfront::practice
