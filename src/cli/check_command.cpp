#include <algorithm>
#include <limits>
#include <memory>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/check_settings.hpp"
#include "cli/results/check_files.hpp"
#include "cli/results/check_report.hpp"
#include "io/text/json.hpp"

namespace floodfront::cli {
namespace {

using namespace practice;

constexpr std::int64_t kMostTests = 1'000'000'000;
constexpr std::int64_t kMostMegabytes = 1 << 20;

// One line of progress, which starts anew with each stage of the work.
OnProgress progress_line() {
  return [line = std::shared_ptr<Progress>(), shown = std::string_view()](
             std::string_view unit, std::int64_t done, std::int64_t total) mutable {
    if (std::exchange(shown, unit) != unit) line = std::make_shared<Progress>(std::string(unit));
    line->update(done, total);
  };
}

Status run_export(const CheckSettings& settings) {
  if (!settings.sources.empty() || !settings.command.empty())
    throw Error("--export writes the tests and runs no program; leave out the source file or command");
  const CheckOptions options = settings.shared_options();
  const std::int64_t tests = export_suite(settings.export_folder, options, progress_line());
  const JsonObject object =
      JsonObject().add("tests", tests).add("judge", options.judge.name).add("seed", options.seed);
  const Text text = say("wrote {} to {} (judge {}, seed {})\n",
                        "{}를 {}에 저장했습니다(채점 기준 {}, 시드 {})\n", count_of(tests, "test", "테스트"),
                        printable(settings.export_folder), options.judge.name, options.seed);
  print(settings.json ? json_of(object) + '\n' : text.in(settings.locale));
  return Status::kDone;
}

// Checks one program and prints the outcome: as a row if there is a `table`, or else in full.
Status check_and_print(const CheckSettings& settings, const Submission& submission,
                       const CheckOptions& options, const std::string& stem, const MarkTable* table) {
  const CheckReport report = check(submission, options, progress_line());
  CheckResult result{submission, options, report};
  Status status = report.verdict == Verdict::kPassed ? Status::kDone : Status::kIncomplete;
  try {
    if (report.failure) result.saved = save_failing_input(report.failure->input, stem);
  } catch (const Error& error) {
    report_error(error);
    status = Status::kFailed;
  }
  const bool in_full = !settings.json && table == nullptr;
  print(in_full         ? check_text(result).in(settings.locale)
        : settings.json ? check_json(result)
        : settings.csv  ? check_csv(result)
                        : table->row(result));
  results().flush();
  for (const Text& warning : report.warnings) {
    const bool is_shown = in_full && report.failure && report.failure->cause.english == warning.english;
    if (!is_shown) report_warning(Error(warning.in(settings.locale)));
  }
  return status;
}

Status run_one(const CheckSettings& settings) {
  const Submission submission = settings.only_submission();
  CheckOptions options = settings.options_for(*submission.language, settings.shared_options());
  // A compiled program starts in a millisecond, and a JVM in a hundred.
  if (!settings.tests && submission.language->runtime == Runtime::kMachine) options.random_tests *= 3;
  return check_and_print(settings, submission, options, stem_among(submission.source, {}), nullptr);
}

Status run_class(const CheckSettings& settings) {
  CheckOptions shared = settings.shared_options();
  shared.runs_every_test = true;
  Status status = Status::kDone;
  const auto refuse = [&status](const Error& error) {
    report_error(error);
    status = Status::kFailed;
  };
  const std::vector<std::string> sources = settings.find_sources(refuse);
  if (sources.empty()) throw Error("expected a source file among these, found none");
  const MarkTable table(sources, shared.judge, settings.locale);
  if (!settings.json) print(settings.csv ? std::string(kCheckCsvHeader) : table.heading());
  for (const std::string& source : sources) {
    try {
      const Submission submission = read_source(source, settings.language_of(source));
      const CheckOptions options = settings.options_for(*submission.language, shared);
      status = std::max(status,
                        check_and_print(settings, submission, options, stem_among(source, sources), &table));
    } catch (const Error& error) {
      if (error.place().file == results().name()) throw;
      refuse(error.place().file.empty() ? Error({.file = source}, error.cause()) : error);
    }
  }
  const Text footer = say("judge {}, seed {}\n", "채점 기준 {}, 시드 {}\n", shared.judge.name, shared.seed);
  if (!settings.json && !settings.csv) print(footer.in(settings.locale));
  return status;
}

Status run_check(const CheckSettings& settings) {
  if (settings.csv && settings.json) throw Error("expected --csv or --json, found both");
  if (!settings.export_folder.empty()) return run_export(settings);
  if (settings.sources.empty() == settings.command.empty())
    throw Error(
        formatted("expected a source file or a command after '--', found {}; see 'floodfront check --help'",
                  settings.sources.empty() ? "neither" : "both"));
  if (settings.csv && settings.sources.empty())
    throw Error("--csv is for source files; for a command, give --json");
  return settings.is_class() ? run_class(settings) : run_one(settings);
}

}  // namespace

Command check_command() {
  const auto settings = std::make_shared<CheckSettings>();
  std::vector<std::pair<std::string, const Judge*>> judges;
  judges.reserve(kJudges.size());
  for (const Judge& judge : kJudges) judges.emplace_back(judge.name, &judge);
  std::vector<std::pair<std::string, const Language*>> languages{{"cpp", &language_named("c++")}};
  for (const Language& language : kLanguages) languages.emplace_back(language.name, &language);
  Option input =
      positional_list("--input", settings->inputs, "Run your own cases in FILE first (may be repeated)");
  input.value_name = "FILE";
  Option threads = threads_option(settings->threads);
  threads.help = "Changes nothing here: tests run one at a time, to keep their times fair";
  return {
      .options =
          {
              choice_option("GAME", settings->game,
                            {{"clicks", GameKind::kClicks}, {"expand", GameKind::kExpand}},
                            "clicks (SWEA 1868) or expand (BOJ 16920)"),
              positional_list("SOURCE", settings->sources,
                              "Source files or folders of them; or any command, after --"),
              choice_option("--judge", settings->judge, judges,
                            "Whose limits and output style apply (default: swea for clicks, boj for expand)"),
              choice_option("--language", settings->language, languages,
                            "The language, if the file's name or the command does not tell"),
              integer_option(
                  "--tests", settings->tests, 0, kMostTests,
                  "Run N random tests besides the fixed ones (default: 100; 300 for one compiled program)"),
              input,
              integer_option("--seed", settings->seed, 0, std::numeric_limits<std::int64_t>::max(),
                             "Repeat the run that printed this seed"),
              seconds_option("--time-limit", settings->seconds,
                             "Allow S seconds of CPU time a test, in any language"),
              integer_option("--memory-limit", settings->memory_mb, 4, kMostMegabytes,
                             "Allow this much memory", "MB"),
              integer_option("--stack-limit", settings->stack_mb, 1, kMostMegabytes, "Allow this much stack",
                             "MB"),
              text_option("--export", "DIR", settings->export_folder,
                          "Write the tests and their answers to DIR instead"),
              choice_option("--locale", settings->locale, {{"en", Locale::kEnglish}, {"ko", Locale::kKorean}},
                            "The language of the report (default: the system's)"),
              threads,
              flag("--csv", settings->csv, "Print CSV that is safe to open in a spreadsheet"),
              json_option(settings->json),
          },
      .examples = R"(  floodfront check expand main.cpp
  floodfront check clicks Solution.java --judge swea
  floodfront check clicks --tests 2000 -- python3 a.py
  floodfront check expand homework/ --csv > marks.csv
  floodfront check expand --export tests --seed 1
)",
      .take_trailing = [settings](const Words& words) { settings->command = words; },
      .run = [settings] { return run_check(*settings); }};
}

}  // namespace floodfront::cli
