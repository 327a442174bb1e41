#include "practice/diagnosis.hpp"

#include "practice/naming.hpp"
#include "practice/shrinker.hpp"
#include "practice/wording/explanations.hpp"

namespace floodfront::practice {
namespace {

// Shrinking ends early only when both are spent, so a slow machine shrinks a small test just as far.
constexpr double kShrinkSeconds = 20;          // of CPU time, ours and the program's
constexpr std::int64_t kShrinkWork = 300'000;  // in cells
constexpr std::int64_t kWorkOfStart = 1000;    // what one start of the program counts for

// On more, a program that passes a limit is merely slow or greedy, and the sanitizers would only add to that.
constexpr std::int64_t kMostCellsOfHang = 10'000;

class Diagnosis {
 public:
  Diagnosis(TestRun failed, Tester& tester, Mender& mender)
      : tester_(tester), mender_(mender), problem_(tester.problem()), failure_{.trial = std::move(failed)} {}

  Failure run(bool is_first_test) {
    const TestRun& trial = failure_.trial;
    if (Text ending = ending_of(trial, mender_.limits()); !ending.empty())
      failure_.notes.push_back(std::move(ending));
    if (has_wrong_output(trial)) explain_output();
    if (failure_.mistake == nullptr) look_for_cause();
    if (failure_.mistake == nullptr && failure_.cause.empty()) guess(is_first_test);
    failure_.input = problem_.input(trial.test);
    return std::move(failure_);
  }

 private:
  void explain_output() {
    bool minimal = shrink();
    // Shrinking can stall where no single step helps, and naming may come upon a better start.
    if (std::optional<TestRun> smaller = name()) {
      smaller->test.title = failure_.trial.test.title;
      failure_.trial = *std::move(smaller);
      failure_.shrunk = true;
      minimal = shrink();
    }
    failure_.played_out = problem_.played_out(failure_.trial.test);
    if (!minimal) {
      failure_.notes.push_back(shrinking_cut_short());
    } else if (failure_.trial.test.grids.size() > 1) {
      failure_.notes.push_back(needs_every_case());
    }
  }

  void look_for_cause() {
    const TestRun& trial = failure_.trial;
    const bool ended = trial.verdict == Verdict::kCrash || has_wrong_output(trial);
    if (!ended && cells_in(trial.test) > kMostCellsOfHang) return;
    const double seconds = mender_.limits().seconds * (ended ? kSanitizerSlowdown : 1);
    failure_.cause = tester_.sanitize(mender_.program(), {trial.test}, seconds);
  }

  void guess(bool is_first_test) {
    const TestRun& trial = failure_.trial;
    std::vector<Text>& notes = failure_.notes;
    if (reports_overflow(trial.run)) return notes.push_back(endless_recursion());
    // A program that maps its input or opens it by a path reads it unseen.
    const bool got_input = !is_first_test || trial.run.read_input || mender_.opens_its_input();
    if (!got_input) {
      // A crash with a message of its own has said why it came to read nothing.
      const bool explained = trial.verdict == Verdict::kCrash && !trial.run.errors.empty();
      if (!explained || reports_missing_file(trial.run)) notes.push_back(read_nothing());
      return;
    }
    if (!has_wrong_output(trial)) {
      for (const Text& trait : problem_.traits(trial.test, trial.verdict))
        notes.push_back(say("The input has {}", "이 입력은 {}", trait));
    }
    if (is_first_test && trial.verdict == Verdict::kCrash) notes.push_back(perhaps_other_game());
  }

  // Sets the failure's mistake, and returns the smallest wrong answer on the way if it beats the failure.
  std::optional<TestRun> name() {
    tester_.begin("inputs compared with the known mistakes");
    const Test& failing = failure_.trial.test;
    std::optional<TestRun> smallest;
    failure_.mistake = name_mistake(problem_, failing, [&](const Test& test) -> std::optional<Numbers> {
      const TestRun asked = mender_.try_test(test);
      if (!asked.run.usage.succeeded()) return std::nullopt;
      if (asked.verdict == Verdict::kWrongAnswer &&
          cells_in(test) < cells_in(smallest ? smallest->test : failing))
        smallest = asked;
      return numbers_in(asked.run.output, asked.answer.size(), asked.form);
    });
    return smallest;
  }

  // False if it ended early.
  bool shrink() {
    tester_.begin("smaller inputs tried");
    double deadline = own_cpu_seconds() + kShrinkSeconds;
    std::int64_t work = 0;
    const auto fails = [&](const Test& test) {
      TestRun smaller = mender_.try_test(test);
      // A run that had to be stopped is slow, however small its input, and even if it only slept.
      const bool stopped = smaller.verdict == Verdict::kTimeLimit;
      work += stopped ? kShrinkWork / 4 : kWorkOfStart + cells_in(test);
      deadline -= stopped ? kShrinkSeconds / 4 : smaller.run.usage.seconds;
      if (smaller.verdict != failure_.trial.verdict || !has_wrong_output(smaller)) return false;
      failure_.trial = std::move(smaller);
      return failure_.shrunk = true;
    };
    const auto out_of_time = [&] { return work > kShrinkWork && own_cpu_seconds() > deadline; };
    return Shrinker(problem_, failure_.trial.test, fails, out_of_time).shrink();
  }

  Tester& tester_;
  Mender& mender_;
  const ContestProblem& problem_;
  Failure failure_;
};

}  // namespace

Failure diagnose(TestRun failed, bool is_first_test, Tester& tester, Mender& mender) {
  return Diagnosis(std::move(failed), tester, mender).run(is_first_test);
}

}  // namespace floodfront::practice
