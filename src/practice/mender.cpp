#include "practice/mender.hpp"

#include <algorithm>

#include "practice/wording/slip_texts.hpp"

namespace floodfront::practice {
namespace {

constexpr std::int64_t kDeepStackMb = 1024;

// A program that passes more tests than this gets its input and is heard.
constexpr int kMostLuckyPasses = 5;

// How far a run got.
enum class Reach : std::uint8_t { kNothing, kSomeOutput, kWrongNumbers, kWrongForm, kRightAnswer };

Reach reach_of(const TestRun& trial) {
  if (trial.verdict == Verdict::kPassed) return Reach::kRightAnswer;
  if (trial.verdict == Verdict::kWrongFormat) return Reach::kWrongForm;
  if (!has_wrong_output(trial) || trial.run.output.empty()) return Reach::kNothing;
  return numbers_in(trial.run.output, trial.answer.size(), trial.form) ? Reach::kWrongNumbers
                                                                       : Reach::kSomeOutput;
}

// Whether a run `with` suspects in place is held back by them, going by a run `without`.
bool is_held_back(const TestRun& with, const TestRun& without, bool suspects_read) {
  if (reach_of(with) < reach_of(without)) return true;
  // A program that has another fault too may get no further, but it changes once it has its input.
  const bool differs = with.verdict != without.verdict || with.run.output != without.run.output ||
                       reports_missing_file(with.run) != reports_missing_file(without.run);
  return suspects_read && !with.run.read_input && reach_of(with) < Reach::kWrongForm && differs;
}

bool reads_file(const Slip& slip) { return slip.kind == SlipKind::kInputFile; }

std::vector<Slip> both(std::vector<Slip> first, const std::vector<Slip>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

Mender::Mender(Tester& tester)
    : tester_(tester), limits_(tester.options().limits), program_(tester.build({})) {
  const Submission& submission = tester.submission();
  suspects_ = file_slips(submission.text, *submission.language, kStandardInputPath, kStandardOutputPath);
  if (!program_->is_built()) refusal_ = program_->compiler_message();
  // A missing header ends the compilation, and so hides the errors after it.
  while (!program_->is_built() && submission.language->is_c_family) {
    std::vector<Slip> extras = visual_studio_slips(submission.text, program_->compiler_message());
    std::erase_if(extras, [this](const Slip& extra) {
      return std::ranges::find(mended_, extra.word, &Slip::word) != mended_.end();
    });
    if (extras.empty()) break;
    mended_ = both(mended_, extras);
    program_ = tester.build(mended_);
  }
  if (submission.language->name != "c") return;
  if (std::optional<Slip> slip = void_main_slip(submission.text)) suspects_.push_back(*std::move(slip));
}

bool Mender::opens_its_input() const {
  return tester_.submission().text.find(kStandardInputPath) != std::string::npos ||
         std::ranges::any_of(mended_, reads_file);
}

TestRun Mender::try_test(const Test& test) {
  TestRun trial = tester_.try_test(*program_, test, limits_);
  if (wrong_form_ && trial.verdict == Verdict::kWrongFormat) trial.verdict = Verdict::kPassed;
  // Debugging lines that run past the limit on output hide the answers, and prove none of them wrong.
  if (wrong_form_ && trial.run.usage.ending == Ending::kFlooded) trial.verdict = Verdict::kWrongFormat;
  if (trial.verdict == Verdict::kPassed && ++passes_ > kMostLuckyPasses)
    std::erase_if(suspects_, [](const Slip& slip) { return slip.kind != SlipKind::kVisualStudio; });
  return trial;
}

bool Mender::set_aside(const TestRun& failed) {
  if (failed.verdict != Verdict::kWrongFormat) return set_aside_suspects(failed) || set_aside_stack(failed);
  if (wrong_form_) return false;
  wrong_form_ = failed;
  return true;
}

std::unique_ptr<Program> Mender::build_without_suspects() {
  std::unique_ptr<Program> program = tester_.build(both(mended_, suspects_));
  if (program->is_built()) return program;
  // One that cannot be mended, such as a function of the program's own named `open`, must not hide the rest.
  std::erase_if(suspects_,
                [this](const Slip& slip) { return !tester_.build(both(mended_, {slip}))->is_built(); });
  if (suspects_.empty()) return nullptr;
  program = tester_.build(both(mended_, suspects_));
  return program->is_built() ? std::move(program) : nullptr;
}

bool Mender::set_aside_suspects(const TestRun& failed) {
  // No file explains why a program that has its input is slow, and each build would be as slow again.
  const bool has_input = failed.run.read_input || opens_its_input();
  if (suspects_.empty() || (failed.verdict == Verdict::kTimeLimit && has_input)) return false;
  std::unique_ptr<Program> program = build_without_suspects();
  if (!program) return false;
  std::vector<Slip> needed = suspects_;
  TestRun best = tester_.try_test(*program, failed.test, limits_);
  // Some are harmless, as under #ifndef ONLINE_JUDGE. From the last, so that of a name and its use, the
  // name stays.
  for (std::size_t index = needed.size(); index-- > 0 && needed.size() > 1;) {
    std::vector<Slip> fewer = needed;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
    std::unique_ptr<Program> other = tester_.build(both(mended_, fewer));
    if (!other->is_built()) continue;
    TestRun trial = tester_.try_test(*other, failed.test, limits_);
    if (is_held_back(trial, best, reads_file(needed[index]))) continue;
    needed = std::move(fewer);
    program = std::move(other);
    best = std::move(trial);
  }
  if (!is_held_back(failed, best, std::ranges::any_of(needed, reads_file))) return false;
  // The others stay suspects: a wrong output file may show only once the input arrives.
  for (const Slip& slip : needed)
    std::erase_if(suspects_, [&](const Slip& other) { return other.edits[0].start == slip.edits[0].start; });
  mended_ = both(mended_, needed);
  program_ = std::move(program);
  if (!held_back_) held_back_ = failed;
  return true;
}

bool Mender::set_aside_stack(const TestRun& failed) {
  if (overflow_ || !may_have_overflowed(failed)) return false;
  Limits deep = limits_;
  deep.stack_mb = std::max(deep.stack_mb, kDeepStackMb);
  deep.lifts_recursion_limit = true;
  const TestRun trial = tester_.try_test(*program_, failed.test, deep);
  if (!trial.run.usage.succeeded() || trial.verdict == Verdict::kCrash) return false;
  limits_ = deep;
  overflow_ = failed;
  return true;
}

SlipNote Mender::describe_stack(bool answers_are_right) {
  tester_.begin("depths tried");
  const ContestProblem& problem = tester_.problem();
  const Limits& limits = tester_.options().limits;
  Overflow overflow{.answers_are_right = answers_are_right};
  int holds = 0;
  for (int breaks = problem.longest_side() + 1; breaks - holds > 1;) {
    const int side = (holds + breaks) / 2;
    TestRun trial = tester_.try_test(*program_, problem.deep_test(side), limits);
    if (may_have_overflowed(trial)) {
      breaks = side;
      overflow_ = std::move(trial);
      overflow.is_smallest = true;
    } else {
      holds = side;
    }
  }
  Random random(tester_.options().seed);
  const TestRun ordinary = tester_.try_test(*program_, problem.ordinary_test(random), limits);
  return {.kind = SlipKind::kStack, .text = stack_text(overflow, *overflow_, ordinary, tester_.options())};
}

void Mender::describe(CheckReport& report) {
  const Submission& submission = tester_.submission();
  std::ranges::stable_sort(mended_, {}, [](const Slip& slip) { return slip.lines.front(); });
  for (const Slip& slip : mended_)
    report.slips.push_back({slip.kind, slip.lines, source_slip_text(slip, submission.source)});
  // Output in which no answers can be found has shown the right numbers by luck.
  const bool by_luck =
      report.algorithm == Verdict::kWrongAnswer && reach_of(report.failure->trial) < Reach::kWrongNumbers;
  if (wrong_form_ && !by_luck) {
    constexpr std::size_t kMostLinesNamed = 4;
    std::vector<std::int64_t> lines = printing_lines(submission.text, *submission.language);
    if (lines.size() > kMostLinesNamed) lines.clear();
    report.slips.push_back({SlipKind::kOutputForm, lines, form_text(*wrong_form_, submission.source, lines)});
  }
  if (overflow_) report.slips.push_back(describe_stack(report.algorithm == Verdict::kPassed));

  if (report.failure || refusal_) return;
  const std::optional<TestRun>& in_running =
      report.verdict == Verdict::kWrongFormat ? wrong_form_ : overflow_;
  if (const std::optional<TestRun>& first = held_back_ ? held_back_ : in_running)
    report.failure = {.trial = *first, .input = tester_.problem().input(first->test)};
}

}  // namespace floodfront::practice
