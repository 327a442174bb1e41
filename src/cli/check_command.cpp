#include <algorithm>
#include <limits>
#include <memory>
#include <random>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/results/check_files.hpp"
#include "cli/results/check_report.hpp"
#include "io/text/json.hpp"
#include "practice/suite.hpp"

namespace floodfront::cli {
namespace {

using namespace practice;

constexpr std::int64_t kMostTests = 1'000'000'000;
constexpr std::int64_t kMostMegabytes = 1 << 20;
constexpr double kMostSeconds = 1e6;

struct CheckSettings {
  std::optional<GameKind> game;
  std::string source;
  Words command;
  const Judge* judge = nullptr;
  std::optional<Language> language;
  std::optional<std::int64_t> tests;
  std::optional<std::uint64_t> seed;
  std::optional<double> seconds;
  std::optional<std::int64_t> memory_mb;
  std::optional<std::int64_t> stack_mb;
  std::string export_folder;
  int threads = 0;
  bool json = false;
};

// One line of progress, which starts anew with each stage of the work.
OnProgress progress_line() {
  return [line = std::shared_ptr<Progress>(), shown = std::string_view()](
             std::string_view unit, std::int64_t done, std::int64_t total) mutable {
    if (std::exchange(shown, unit) != unit) line = std::make_shared<Progress>(std::string(unit));
    line->update(done, total);
  };
}

Submission submission_of(const CheckSettings& settings) {
  if (settings.source.empty() == settings.command.empty())
    throw Error(
        formatted("expected a source file or a command after '--', found {}; see 'floodfront check --help'",
                  settings.source.empty() ? "neither" : "both"));
  if (settings.source.empty())
    return {.command = settings.command,
            .language = settings.language.value_or(language_of_command(settings.command))};
  const Language language = settings.language.value_or(language_of_source(settings.source));
  if (language == Language::kOther)
    throw Error(
        {.file = settings.source},
        "expected a .cpp, .c, .java or .py file; give --language, or a command that runs it after '--'");
  return read_source(settings.source, language);
}

CheckOptions options_of(const CheckSettings& settings, Language language) {
  if (!settings.game) throw Error("expected a game, clicks or expand; see 'floodfront check --help'");
  const bool clicks = settings.game == GameKind::kClicks;
  const Judge& judge =
      settings.judge != nullptr ? *settings.judge : *std::ranges::find(kJudges, *settings.game, &Judge::game);
  if (judge.game != settings.game)
    throw Error(formatted("--judge: expected {}, found {}",
                          clicks ? "swea|kickstart for clicks" : "boj|codeforces for expand",
                          in_quotes(judge.name)));
  const Limits limits = limits_for(judge, language);
  return {.judge = judge,
          .either_form = clicks && settings.judge == nullptr,
          .limits = {.seconds = std::min(settings.seconds.value_or(limits.seconds), kMostSeconds),
                     .memory_mb = settings.memory_mb.value_or(limits.memory_mb),
                     .stack_mb = settings.stack_mb.value_or(limits.stack_mb)},
          .seed = settings.seed ? *settings.seed : std::random_device()() % 1'000'000,
          // A compiled program starts in a millisecond, and a JVM in a hundred.
          .random_tests = settings.tests.value_or(is_native(language) ? 3 * kRandomCycle : kRandomCycle)};
}

Status run_export(const CheckSettings& settings) {
  if (!settings.source.empty() || !settings.command.empty())
    throw Error("--export writes the tests and runs no program; leave out the source file or command");
  const CheckOptions options = options_of(settings, Language::kOther);
  const std::int64_t tests = export_suite(settings.export_folder, options, progress_line());
  print(
      settings.json
          ? json_of(
                JsonObject().add("tests", tests).add("judge", options.judge.name).add("seed", options.seed)) +
                '\n'
          : formatted("wrote {} to {} (judge {}, seed {})\n", counted(tests, "test"),
                      printable(settings.export_folder), options.judge.name, options.seed));
  return Status::kDone;
}

Status run_check(const CheckSettings& settings) {
  const Submission submission = submission_of(settings);
  const CheckOptions options = options_of(settings, submission.language);
  const CheckReport report = check(submission, options, progress_line());
  CheckResult result{submission, options, report};
  Status status = report.verdict == Verdict::kPassed ? Status::kDone : Status::kIncomplete;
  try {
    if (report.failure) result.saved = save_failing_input(report.failure->input, submission.source);
  } catch (const Error& error) {
    report_error(error);
    status = Status::kFailed;
  }
  print(settings.json ? check_json(result) : check_text(result));
  if (report.warning) report_warning(*report.warning);
  return status;
}

}  // namespace

Command check_command() {
  const auto settings = std::make_shared<CheckSettings>();
  std::vector<std::pair<std::string, const Judge*>> judges;
  judges.reserve(kJudges.size());
  for (const Judge& judge : kJudges) judges.emplace_back(judge.name, &judge);
  Option threads = threads_option(settings->threads);
  threads.help = "Changes nothing here: tests run one at a time, to keep their times fair";
  return {.options =
              {
                  choice_option("GAME", settings->game,
                                {{"clicks", GameKind::kClicks}, {"expand", GameKind::kExpand}},
                                "clicks (SWEA 1868) or expand (BOJ 16920)"),
                  text_option("SOURCE", "", settings->source,
                              "A C++, C, Java or Python file; or any command, after --"),
                  choice_option("--judge", settings->judge, judges,
                                "Whose limits and output style apply (default: swea, boj)"),
                  choice_option("--language", settings->language,
                                {{"c++", Language::kCpp},
                                 {"cpp", Language::kCpp},
                                 {"c", Language::kC},
                                 {"java", Language::kJava},
                                 {"python", Language::kPython},
                                 {"other", Language::kOther}},
                                "The language, if the file's name or the command does not tell"),
                  integer_option(
                      "--tests", settings->tests, 0, kMostTests,
                      "Run N random tests besides the fixed ones (default: 300 for C and C++, else 100)"),
                  integer_option("--seed", settings->seed, 0, std::numeric_limits<std::int64_t>::max(),
                                 "Repeat the run that printed this seed"),
                  seconds_option("--time-limit", settings->seconds,
                                 "Allow S seconds of CPU time a test, in any language"),
                  integer_option("--memory-limit", settings->memory_mb, 4, kMostMegabytes,
                                 "Allow this much memory", "MB"),
                  integer_option("--stack-limit", settings->stack_mb, 1, kMostMegabytes,
                                 "Allow this much stack", "MB"),
                  text_option("--export", "DIR", settings->export_folder,
                              "Write the tests and their answers to DIR instead"),
                  threads,
                  json_option(settings->json),
              },
          .examples = R"(  floodfront check expand main.cpp
  floodfront check clicks Solution.java --judge swea
  floodfront check clicks --tests 2000 -- python3 a.py
  floodfront check expand --export tests --seed 1
)",
          .take_trailing = [settings](const Words& words) { settings->command = words; },
          .run =
              [settings] {
                return settings->export_folder.empty() ? run_check(*settings) : run_export(*settings);
              }};
}

}  // namespace floodfront::cli
