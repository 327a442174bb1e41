#include "cli/results/check_report.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/text/json.hpp"

namespace floodfront::cli {
namespace {

using namespace practice;

constexpr std::size_t kMostLines = 40;
constexpr std::size_t kMostColumns = 120;
constexpr std::size_t kMostMessageLines = 16;
constexpr std::size_t kMostJsonOutput = std::size_t{64} << 10;

std::string_view language_name(Language language) {
  constexpr std::array<std::string_view, 5> kNames{"c++", "c", "java", "python", "other"};
  return kNames.at(static_cast<std::size_t>(language));
}

std::string shell_quoted(std::string_view word) {
  const auto is_plain = [](unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 ||
           std::string_view("-_./+").find(byte) != std::string::npos;
  };
  if (std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string text = "'";
  for (const char symbol : word) text += symbol == '\'' ? std::string(R"('\'')") : std::string(1, symbol);
  return text + "'";
}

std::string show_command_for(const CheckResult& result) {
  const TestRun& trial = result.report.failure->trial;
  std::string command = "floodfront show " + shell_quoted(result.saved);
  if (trial.test.grids.size() == 1) return command;
  const Numbers given = numbers_in(trial.run.output, trial.answer.size(), trial.form).value_or(trial.answer);
  const auto wrong = std::ranges::mismatch(given, trial.answer).in1;
  return formatted("{} --case {}", command, wrong == given.end() ? 1 : wrong - given.begin() + 1);
}

bool fits_screen(std::string_view text) {
  const std::vector<std::string_view> lines = pieces_of(text, "\n");
  return lines.size() <= kMostLines &&
         std::ranges::all_of(lines, [](std::string_view line) { return line.size() <= kMostColumns; });
}

std::string indented_line(std::string_view line) {
  std::size_t end = std::min(line.size(), 2 * kMostColumns);
  while (end > 0 && end < line.size() && (line[end] & 0xC0) == 0x80) --end;  // not inside a character
  std::string shown;
  for (const char symbol : line.substr(0, end))
    shown.append(symbol == '\t' ? 4 : 1, symbol == '\t' ? ' ' : symbol);
  return formatted("  {}{}\n", printable(shown), end < line.size() ? " ..." : "");
}

// A heading and indented, printable lines. A long text loses its middle, since Java puts the cause of a
// crash first and Python puts it last.
std::string section(std::string_view heading, std::string_view text, std::size_t most_lines = kMostLines) {
  const std::vector<std::string_view> lines = pieces_of(text, "\r\n");
  std::string shown = formatted("\n{}:\n{}", heading, lines.empty() ? "  (nothing)\n" : "");
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines.size() > most_lines + 1 && index == most_lines / 2) {
      shown += formatted("  ... {} more lines ...\n", with_commas(std::ssize(lines) - most_lines));
      index += lines.size() - most_lines;
    }
    shown += indented_line(lines[index]);
  }
  return shown;
}

std::string headline(Verdict verdict) {
  if (!results_take_colour()) return std::string(name_of(verdict));
  return formatted("\x1b[1;{}m{}\x1b[0m", verdict == Verdict::kPassed ? 32 : 31, name_of(verdict));
}

std::string conditions(const CheckResult& result) {
  const auto& [seconds, memory_mb, stack_mb] = result.options.limits;
  return formatted("judge {}, language {}: {:g} s, {} MB, stack {} MB; seed {}\n", result.options.judge.name,
                   language_name(result.submission.language), seconds, memory_mb, stack_mb,
                   result.options.seed);
}

std::string failure_text(const CheckResult& result) {
  const Failure& failure = *result.report.failure;
  const TestRun& trial = failure.trial;
  std::string text = formatted("{} on {}{}, after {} passed\n{}", headline(trial.verdict), failure.title,
                               failure.shrunk ? " (shrunk)" : "", counted(result.report.tests_passed, "test"),
                               conditions(result));
  if (fits_screen(failure.input)) text += section("Input", failure.input);
  if (has_wrong_output(trial) || !trial.run.output.empty()) {
    text += section("Expected", written(trial.answer, trial.form), kMostMessageLines);
    text += section("The program printed", trial.run.output, kMostMessageLines);
  }
  if (!failure.played_out.empty() && fits_screen(failure.played_out))
    text += section("Played out correctly", failure.played_out);
  if (!trial.run.errors.empty()) text += section("Its standard error", trial.run.errors, kMostMessageLines);
  text += '\n';
  if (const Mistake* mistake = failure.mistake)
    text += formatted("Likely mistake ({}): the program {}.\n{}\n\n", mistake->name, mistake->description,
                      mistake->remedy);
  for (const std::string& note : failure.notes)
    text += note + (&note == &failure.notes.back() ? "\n\n" : "\n");
  if (result.saved.empty()) return text;
  return text +
         formatted("The input is saved as {}. To see it:\n  {}\n", result.saved, show_command_for(result));
}

}  // namespace

std::string check_text(const CheckResult& result) {
  const CheckReport& report = result.report;
  if (report.failure) return failure_text(result);
  if (report.verdict == Verdict::kCompileError)
    return headline(report.verdict) + '\n' + section("The compiler says", report.compiler_message);
  return formatted("{} all {}; the slowest took {:.2f} s\n{}", headline(report.verdict),
                   counted(report.tests, "test"), report.slowest_seconds, conditions(result));
}

std::string check_json(const CheckResult& result) {
  const CheckReport& report = result.report;
  JsonObject object;
  object.add("verdict", name_of(report.verdict))
      .add("judge", result.options.judge.name)
      .add("language", language_name(result.submission.language))
      .add("seed", result.options.seed)
      .add("passed", report.tests_passed);
  JsonArray warnings;
  if (report.warning) warnings.add(report.warning->what());
  object.add("warnings", warnings);
  if (report.verdict == Verdict::kCompileError) {
    for (const char* key : {"input", "expected", "output", "mistake"}) object.add_json(key, "null");
    object.add("errors", report.compiler_message);
  }
  if (const std::optional<Failure>& failure = report.failure) {
    const TestRun& trial = failure->trial;
    JsonArray notes;
    if (failure->mistake != nullptr)
      notes.add(formatted("The program {}.", failure->mistake->description)).add(failure->mistake->remedy);
    for (const std::string& note : failure->notes) notes.add(note);
    object.add_json("mistake", failure->mistake != nullptr ? json_of(failure->mistake->name) : "null")
        .add("notes", notes)
        .add_json("file", result.saved.empty() ? "null" : json_of(result.saved))
        .add_json("show", result.saved.empty() ? "null" : json_of(show_command_for(result)))
        .add("input", failure->input)
        .add("expected", written(trial.answer, trial.form))
        .add("output", trial.run.output.substr(0, kMostJsonOutput))
        .add("errors", trial.run.errors);
  }
  return json_of(object) + '\n';
}

}  // namespace floodfront::cli
