#include "practice/checker.hpp"

#include <algorithm>
#include <ctime>

#include "base/text.hpp"
#include "practice/naming.hpp"
#include "practice/running/compiler.hpp"
#include "practice/running/deferred_signals.hpp"
#include "practice/shrinker.hpp"
#include "practice/suite.hpp"

namespace floodfront::practice {
namespace {

// CPU time varies from run to run. A program may overrun by this factor before it is stopped, and one that
// ends in between gets further tries.
constexpr double kOverrun = 1.5;
constexpr int kTries = 3;

// Shrinking ends early only when both are spent, so a slow machine shrinks a small test just as far.
constexpr double kShrinkSeconds = 20;          // of CPU time, ours and the program's
constexpr std::int64_t kShrinkWork = 300'000;  // in cells
constexpr std::int64_t kWorkOfStart = 1000;    // what one start of the program counts for

constexpr std::int64_t kSanitizedRandomTests = 20;
constexpr std::int64_t kSanitizedFullSizeTests = 2;

double own_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// What fails the very first test, with no known mistake, is seldom the algorithm.
void explain_first_test(const TestRun& trial, std::vector<std::string>& notes) {
  // A program that maps its input or opens /dev/stdin reads it unseen, but then it passes some test.
  if (!trial.run.read_input) {
    if (trial.run.usage.ending == Ending::kSignalled)
      notes.emplace_back(
          "It crashed before it read anything: are large local arrays too much for the stack?");
    notes.emplace_back(
        "It seems to have read nothing from standard input: is a freopen, System.setIn or "
        "sys.stdin = open(...) left in?");
  } else if (trial.verdict == Verdict::kCrash) {
    notes.emplace_back(
        "This is the very first test: is it the right game? clicks is SWEA 1868, and expand is BOJ 16920.");
  }
}

class Checker {
 public:
  Checker(const Submission& submission, const CheckOptions& options, OnProgress progress)
      : submission_(submission),
        options_(options),
        progress_(std::move(progress)),
        problem_(problem_of(options.judge)),
        suite_(*problem_, options.seed, options.random_tests) {}

  CheckReport run() {
    CheckReport report{.tests = suite_.size()};
    begin("tests", report.tests);
    if (!prepare()) return {.verdict = Verdict::kCompileError, .compiler_message = compiler_->message()};
    std::optional<TestRun> failed = first_failure(report);
    if (!failed) {
      report.warning = sanitize(sanitizer_sample());
      return report;
    }
    report.verdict = failed->verdict;
    const Failure& failure = report.failure.emplace(explained(*std::move(failed), report.tests_passed));
    const bool unexplained = report.verdict == Verdict::kWrongAnswer && failure.mistake == nullptr;
    if (unexplained || report.verdict == Verdict::kCrash) report.warning = sanitize({failure.trial.test});
    return report;
  }

 private:
  void begin(std::string_view unit, std::int64_t total = 0) {
    unit_ = unit;
    done_ = 0;
    total_ = total;
  }

  bool prepare() {
    if (submission_.source.empty()) {
      launch_ = launch_of_command(submission_, options_.limits);
      launch_->environment.emplace_back("TMPDIR", workspace_.make_folder("tmp"));
    } else {
      launch_ = compiler_.emplace(submission_, workspace_, heartbeat_).compile(options_.limits);
    }
    return launch_.has_value();
  }

  Run execute(const Launch& launch, const Test& test) {
    Run run = run_process(launch, workspace_.write("stdin", problem_->input(test)), heartbeat_);
    if (compiler_) run.errors = compiler_->with_own_path(std::move(run.errors));
    return run;
  }

  TestRun try_test(const Test& test) {
    Launch lenient = *launch_;
    lenient.limits.seconds *= kOverrun;
    TestRun trial{.test = test, .answer = problem_->answer(test)};
    for (int attempt = 0; attempt < kTries; ++attempt) {
      trial.run = execute(lenient, test);
      const bool says_case = trial.run.output.find("Case") != std::string::npos;
      trial.form = options_.either_form && says_case ? Form::kKickStart : options_.judge.form;
      trial.verdict = verdict_on(trial, launch_->limits);
      if (trial.verdict != Verdict::kTimeLimit || !trial.run.usage.succeeded()) break;
    }
    ++done_;
    return trial;
  }

  std::optional<TestRun> first_failure(CheckReport& report) {
    for (; report.tests_passed < report.tests; ++report.tests_passed) {
      TestRun trial = try_test(suite_[report.tests_passed]);
      if (trial.verdict == Verdict::kWrongFormat) {
        // The numbers may have been right by luck, and wrong numbers are the graver fault.
        for (std::int64_t index = report.tests_passed + 1; index < suite_.random_start(); ++index) {
          TestRun other = try_test(suite_[index]);
          if (other.verdict == Verdict::kWrongAnswer) return other;
          if (!other.run.usage.succeeded()) break;
        }
      }
      if (trial.verdict != Verdict::kPassed) return trial;
      report.slowest_seconds = std::max(report.slowest_seconds, trial.run.usage.seconds);
    }
    return std::nullopt;
  }

  Failure explained(TestRun trial, std::int64_t tests_passed) {
    Failure failure{.title = trial.test.title};
    std::vector<std::string>& notes = failure.notes;
    if (std::string ending = ending_of(trial, options_.limits); !ending.empty())
      notes.push_back(std::move(ending));
    if (has_wrong_output(trial)) {
      explain_output(trial, failure);
    } else if (tests_passed > 0 || trial.run.read_input) {
      for (const std::string& trait : problem_->traits(trial.test, trial.verdict))
        notes.push_back("The input has " + trait);
    }
    if (tests_passed == 0 && failure.mistake == nullptr && trial.verdict != Verdict::kWrongFormat)
      explain_first_test(trial, notes);
    failure.input = problem_->input(trial.test);
    failure.trial = std::move(trial);
    return failure;
  }

  void explain_output(TestRun& trial, Failure& failure) {
    bool minimal = shrink(trial, failure);
    if (trial.verdict == Verdict::kWrongFormat) {
      failure.notes.emplace_back("The numbers are right, but a judge compares every token of the output.");
      return;
    }
    // Shrinking can stall where no single step helps, and naming may come upon a better start.
    if (std::optional<TestRun> smaller = name(trial.test, failure)) {
      trial = *std::move(smaller);
      trial.test.title = failure.title;
      failure.shrunk = true;
      minimal = shrink(trial, failure);
    }
    failure.played_out = problem_->played_out(trial.test);
    if (!minimal) {
      failure.notes.emplace_back("Shrinking ran out of time, so a smaller input may fail too.");
    } else if (trial.test.grids.size() > 1) {
      failure.notes.emplace_back(
          "It is right when any one of these cases is left out: is everything reset between cases?");
    }
  }

  // Sets the failure's mistake, and returns the smallest wrong answer on the way if it beats `failing`.
  std::optional<TestRun> name(const Test& failing, Failure& failure) {
    begin("inputs compared with the known mistakes");
    std::optional<TestRun> smallest;
    failure.mistake = name_mistake(*problem_, failing, [&](const Test& test) -> std::optional<Numbers> {
      const TestRun asked = try_test(test);
      if (!asked.run.usage.succeeded()) return std::nullopt;
      if (asked.verdict == Verdict::kWrongAnswer &&
          cells_in(test) < cells_in(smallest ? smallest->test : failing))
        smallest = asked;
      return numbers_in(asked.run.output, asked.answer.size(), asked.form);
    });
    return smallest;
  }

  // False if it ended early.
  bool shrink(TestRun& trial, Failure& failure) {
    begin("smaller inputs tried");
    double deadline = own_cpu_seconds() + kShrinkSeconds;
    std::int64_t work = 0;
    const auto fails = [&](const Test& test) {
      TestRun smaller = try_test(test);
      // A run that had to be stopped is slow, however small its input, and even if it only slept.
      const bool stopped = smaller.verdict == Verdict::kTimeLimit;
      work += stopped ? kShrinkWork / 4 : kWorkOfStart + cells_in(test);
      deadline -= stopped ? kShrinkSeconds / 4 : smaller.run.usage.seconds;
      if (smaller.verdict != trial.verdict || !has_wrong_output(smaller)) return false;
      trial = std::move(smaller);
      return failure.shrunk = true;
    };
    return Shrinker(*problem_, trial.test, fails,
                    [&] { return work > kShrinkWork && own_cpu_seconds() > deadline; })
        .shrink();
  }

  std::vector<Test> sanitizer_sample() const {
    std::vector<Test> tests;
    if (!compiler_ || !is_native(submission_.language)) return tests;
    const std::int64_t large = suite_.full_size_start();
    for (std::int64_t index = 0; index < large + kSanitizedFullSizeTests; ++index)
      if (index < suite_.random_start() || index >= large - kSanitizedRandomTests)
        tests.push_back(suite_[index]);
    return tests;
  }

  std::optional<Error> sanitize(const std::vector<Test>& tests) {
    begin("tests under the sanitizers", std::ssize(tests));
    const std::optional<Launch> launch =
        compiler_ ? compiler_->compile_sanitized(options_.limits) : std::nullopt;
    if (!launch) return std::nullopt;
    for (const Test& test : tests) {
      const Run run = execute(*launch, test);
      ++done_;
      if (const std::optional<Error> finding = sanitizer_finding(run.errors, submission_.source))
        return Error(finding->place(), formatted("{} (on {})", finding->cause(), test.title));
      if (run.usage.ending != Ending::kExited && run.usage.ending != Ending::kSignalled) break;
    }
    return std::nullopt;
  }

  const Submission& submission_;
  const CheckOptions& options_;
  OnProgress progress_;
  std::unique_ptr<ContestProblem> problem_;
  Suite suite_;
  Workspace workspace_;
  std::optional<Compiler> compiler_;
  std::optional<Launch> launch_;

  std::string_view unit_;
  std::int64_t done_ = 0;
  std::int64_t total_ = 0;
  Heartbeat heartbeat_ = [this] { progress_(unit_, done_, total_); };
};

}  // namespace

CheckReport check(const Submission& submission, const CheckOptions& options, OnProgress progress) {
  const DeferredSignals signals;
  return Checker(submission, options, std::move(progress)).run();
}

}  // namespace floodfront::practice
