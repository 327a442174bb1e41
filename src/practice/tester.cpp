#include "practice/tester.hpp"

#include "practice/wording/explanations.hpp"

namespace floodfront::practice {

Tester::Tester(const Submission& submission, const CheckOptions& options, OnProgress progress)
    : submission_(submission),
      options_(options),
      progress_(std::move(progress)),
      problem_(problem_of(options.judge)) {}

void Tester::begin(std::string_view unit, std::int64_t total, std::int64_t done) {
  unit_ = unit;
  total_ = total;
  done_ = done;
}

std::unique_ptr<Program> Tester::build(const std::vector<Slip>& slips) const {
  return std::make_unique<Program>(submission_, mended(submission_.text, slips),
                                   [this] { progress_(unit_, done_, total_); });
}

TestRun Tester::try_test(const Program& program, const Test& test, const Limits& limits) {
  // CPU time varies from run to run. A program may overrun by this factor before it is stopped, and one that
  // ends in between gets further tries.
  constexpr double kOverrun = 1.5;
  constexpr int kTries = 3;
  Limits lenient = limits;
  lenient.seconds *= kOverrun;
  const std::string input = problem_->input(test);
  TestRun trial{.test = test, .answer = problem_->answer(test)};
  for (int attempt = 0; attempt < kTries; ++attempt) {
    trial.run = program.run(input, lenient);
    trial.form = options_.either_form ? clicks_form_of(trial.run.output) : options_.judge.form;
    trial.verdict = verdict_on(trial, process_limits(limits, *submission_.language));
    if (trial.verdict != Verdict::kTimeLimit || !trial.run.usage.succeeded()) break;
  }
  ++done_;
  return trial;
}

Text Tester::sanitize(Program& program, const std::vector<Test>& tests, double seconds) {
  begin("tests under the sanitizers", std::ssize(tests));
  for (const Test& test : tests) {
    const std::optional<Run> run = program.run_sanitized(
        problem_->input(test), {.seconds = seconds, .memory_mb = options_.limits.memory_mb});
    if (!run) break;
    ++done_;
    if (const std::optional<SanitizerFinding> finding = sanitizer_finding(run->errors, submission_.source))
      return finding_text(*finding, submission_.source, test);
    if (run->usage.ending != Ending::kExited && run->usage.ending != Ending::kSignalled) break;
  }
  return {};
}

}  // namespace floodfront::practice
