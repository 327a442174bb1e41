#include "practice/checker.hpp"

#include <algorithm>

#include "practice/diagnosis.hpp"
#include "practice/running/deferred_signals.hpp"
#include "practice/suite.hpp"
#include "practice/wording/explanations.hpp"

namespace floodfront::practice {
namespace {

constexpr std::int64_t kSanitizedRandomTests = 20;
constexpr std::int64_t kSanitizedFullSizeTests = 2;

// A program that hangs on every test would hold up a whole class.
constexpr int kMostTimeouts = 3;

class Checker {
 public:
  Checker(Tester& tester, const Suite& suite)
      : options_(tester.options()), tester_(tester), suite_(suite), mender_(tester) {}

  CheckReport run() {
    if (mender_.refusal()) {
      report_.verdict = Verdict::kCompileError;
      report_.compiler_message = *mender_.refusal();
    }
    if (mender_.program().is_built()) {
      run_suite();
      explain();
    } else {
      report_.algorithm = Verdict::kCompileError;
      report_.compiler_message = mender_.program().compiler_message();
    }
    mender_.describe(report_);
    return std::move(report_);
  }

 private:
  void run_suite() {
    int timeouts = 0;
    for (std::int64_t index = 0; index < suite_.size() && timeouts < kMostTimeouts; ++index) {
      tester_.begin("tests", suite_.size(), index);
      TestRun trial = try_without_slips(suite_[index]);
      report_.slowest_seconds = std::max(report_.slowest_seconds, trial.run.usage.seconds);
      if (trial.verdict == Verdict::kTimeLimit) ++timeouts;
      if (trial.verdict == Verdict::kPassed) {
        count_pass(trial);
      } else if (!failed_) {
        failed_ = std::move(trial);
        if (!options_.runs_every_test) return;
        mender_.stop_rebuilding();
      }
    }
  }

  TestRun try_without_slips(const Test& test) {
    TestRun trial = mender_.try_test(test);
    if (report_.verdict == Verdict::kPassed) report_.verdict = trial.verdict;
    while (trial.verdict != Verdict::kPassed && mender_.set_aside(trial)) trial = mender_.try_test(test);
    return trial;
  }

  void count_pass(const TestRun& trial) {
    ++report_.passed_in_all;
    if (!failed_) ++report_.passed_in_a_row;
    if (report_.verdict == Verdict::kPassed) ++report_.passed_as_it_is;
    if (trial.run.usage.seconds <= slowest_pass_seconds_) return;
    slowest_pass_seconds_ = trial.run.usage.seconds;
    slowest_pass_title_ = trial.test.title;
  }

  void explain() {
    Text finding;
    if (failed_) {
      report_.algorithm = failed_->verdict;
      // Wrong numbers are the graver fault, and the first ones may have been right by luck.
      if (report_.verdict == Verdict::kWrongFormat && report_.algorithm == Verdict::kWrongAnswer)
        report_.verdict = Verdict::kWrongAnswer;
      report_.failure = diagnose(*std::move(failed_), report_.passed_in_a_row == 0, tester_, mender_);
      finding = report_.failure->cause;
    } else if (tester_.submission().language->is_c_family) {
      const double seconds = kSanitizerSlowdown * options_.limits.seconds;
      finding = tester_.sanitize(mender_.program(), sanitizer_sample(), seconds);
    }
    if (!finding.empty()) report_.warnings.push_back(finding);
    if (options_.stated_seconds && slowest_pass_seconds_ > *options_.stated_seconds)
      report_.warnings.push_back(past_stated_time(tester_.submission().source, slowest_pass_seconds_,
                                                  slowest_pass_title_, options_));
  }

  std::vector<Test> sanitizer_sample() const {
    std::vector<Test> tests;
    const std::int64_t large = suite_.full_size_start();
    for (std::int64_t index = 0; index < large + kSanitizedFullSizeTests; ++index)
      if (index < suite_.random_start() || index >= large - kSanitizedRandomTests)
        tests.push_back(suite_[index]);
    return tests;
  }

  const CheckOptions& options_;
  Tester& tester_;
  const Suite& suite_;
  Mender mender_;
  CheckReport report_{.tests = suite_.size()};
  std::optional<TestRun> failed_;  // the algorithm's first failure
  double slowest_pass_seconds_ = 0;
  Text slowest_pass_title_;
};

}  // namespace

CheckReport check(const Submission& submission, const CheckOptions& options, OnProgress progress) {
  const DeferredSignals signals;
  Tester tester(submission, options, std::move(progress));
  const Suite suite(tester.problem(), options.seed, options.random_tests, options.own_tests);
  tester.begin("tests", suite.size());
  return Checker(tester, suite).run();
}

}  // namespace floodfront::practice
