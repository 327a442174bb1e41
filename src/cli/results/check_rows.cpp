#include "cli/results/check_rows.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/system.hpp"
#include "io/text/csv.hpp"
#include "io/text/json.hpp"

namespace floodfront::cli {
namespace {

using namespace practice;

constexpr std::size_t kMostJsonOutput = std::size_t{64} << 10;

std::string shell_quoted(std::string_view word) {
  const auto is_plain = [](unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 ||
           std::string_view("-_./+").find(byte) != std::string::npos;
  };
  if (std::ranges::all_of(word, is_plain)) return std::string(word);
  return in_shell_quotes(word).value_or("");
}

// Rounded down, so that only a program that passes every test has 1.
double share_of(const CheckReport& report) {
  const std::int64_t thousandths = 1000 * report.passed_in_all / report.tests;
  return static_cast<double>(thousandths) / 1000;
}

std::optional<std::string_view> mistake_of(const CheckReport& report) {
  if (!report.failure || report.failure->mistake == nullptr) return std::nullopt;
  return report.failure->mistake->name;
}

std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

JsonArray notes_of(const CheckReport& report) {
  JsonArray notes;
  for (const SlipNote& slip : report.slips) notes.add(slip.text.english);
  if (!report.failure) return notes;
  if (!report.failure->cause.empty()) notes.add(report.failure->cause.english);
  if (const Mistake* mistake = report.failure->mistake)
    notes.add(formatted("The program {}.", mistake->description.english)).add(mistake->remedy.english);
  for (const Text& note : report.failure->notes) notes.add(note.english);
  return notes;
}

}  // namespace

std::string show_command_for(const CheckResult& result) {
  const TestRun& trial = result.report.failure->trial;
  std::string command = "floodfront show " + shell_quoted(result.saved);
  if (trial.test.grids.size() == 1) return command;
  const Numbers given = numbers_in(trial.run.output, trial.answer.size(), trial.form).value_or(trial.answer);
  const auto wrong = std::ranges::mismatch(given, trial.answer).in1;
  return formatted("{} --case {}", command, wrong == given.end() ? 1 : wrong - given.begin() + 1);
}

std::string check_json(const CheckResult& result) {
  const CheckReport& report = result.report;
  JsonObject object;
  object.add("source", unless_empty(result.submission.source))
      .add("verdict", name_of(report.verdict))
      .add("algorithm", name_of(report.algorithm))
      .add("judge", result.options.judge.name)
      .add("language", result.submission.language->name)
      .add("seed", result.options.seed)
      .add("passed", report.passed_as_it_is);
  if (result.options.runs_every_test) object.add("share", share_of(report));
  JsonArray warnings;
  for (const Text& warning : report.warnings) warnings.add(warning.english);
  object.add("slowest", std::round(report.slowest_seconds * 1000) / 1000)
      .add("warnings", warnings)
      .add("mistake", mistake_of(report));
  if (report.verdict == Verdict::kPassed) return json_of(object) + '\n';

  object.add("notes", notes_of(report));
  if (const std::optional<Failure>& failure = report.failure) {
    const TestRun& trial = failure->trial;
    object.add("file", unless_empty(result.saved))
        .add("show", unless_empty(result.saved.empty() ? "" : show_command_for(result)))
        .add("input", failure->input)
        .add("expected", written(trial.answer, trial.form))
        .add("output", trial.run.output.substr(0, kMostJsonOutput));
  } else {
    for (const char* key : {"input", "expected", "output"}) object.add_json(key, "null");
  }
  const bool compiled = report.verdict != Verdict::kCompileError;
  object.add("errors", compiled ? report.failure->trial.run.errors : report.compiler_message);
  return json_of(object) + '\n';
}

std::string check_csv(const CheckResult& result) {
  const CheckReport& report = result.report;
  return formatted("{},{},{},{:.3f},{},{:.3f},{},{}\n", csv_field(result.submission.source),
                   name_of(report.verdict), name_of(report.algorithm), share_of(report),
                   mistake_of(report).value_or(""), report.slowest_seconds, csv_field(result.saved),
                   result.options.seed);
}

MarkTable::MarkTable(const std::vector<std::string>& sources, const Judge& judge, Locale locale)
    : locale_(locale) {
  const std::size_t longest_verdict = name_of(Verdict::kCompileError).size();
  std::size_t longest_mistake = 0;
  for (const Mistake& mistake : judge.game == GameKind::kClicks ? clicks_mistakes() : expand_mistakes())
    longest_mistake = std::max(longest_mistake, mistake.name.size());
  columns_ = {{6}, {longest_verdict}, {longest_verdict}, {6}, {9}, {longest_mistake}, {}};
  for (const std::string& source : sources)
    columns_.front().width = std::max(columns_.front().width, columns_of(printable(source)));
}

std::string MarkTable::heading() const {
  if (locale_ == Locale::kKorean)
    return table_line({"소스", "판정", "알고리즘", "통과율", "최대 시간", "실수", "반례"}, columns_);
  return table_line({"source", "verdict", "algorithm", "passed", "slowest", "mistake", "failing input"},
                    columns_);
}

std::string MarkTable::row(const CheckResult& result) const {
  const CheckReport& report = result.report;
  return table_line({printable(result.submission.source), std::string(name_of(report.verdict)),
                     std::string(name_of(report.algorithm)), formatted("{:5.1f}%", 100 * share_of(report)),
                     formatted("{:5.2f} s", report.slowest_seconds),
                     std::string(mistake_of(report).value_or("")), result.saved},
                    columns_);
}

}  // namespace floodfront::cli
