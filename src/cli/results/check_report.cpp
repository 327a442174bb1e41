#include "cli/results/check_report.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

using namespace practice;

constexpr std::size_t kMostLines = 40;
constexpr std::size_t kMostColumns = 120;
constexpr std::size_t kMostMessageLines = 16;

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
Text section(const Text& heading, std::string_view text, std::size_t most_lines = kMostLines) {
  const std::vector<std::string_view> lines = pieces_of(text, "\r\n");
  Text shown = say("\n{}:\n", "\n{}:\n", heading);
  if (lines.empty()) shown += Text{"  (nothing)\n", "  (없음)\n"};
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines.size() > most_lines + 1 && index == most_lines / 2) {
      shown += say("  ... {} more lines ...\n", "  ... {}줄 생략 ...\n",
                   with_commas(std::ssize(lines) - most_lines));
      index += lines.size() - most_lines;
    }
    shown += indented_line(lines[index]);
  }
  return shown;
}

// Notes hold the names of the user's files.
Text printable_lines(const Text& text) {
  const auto lines_of = [](std::string_view note) {
    std::string shown;
    for (const std::string_view line : pieces_of(note, "\n")) shown += printable(line) + '\n';
    return shown;
  };
  return {lines_of(text.english), lines_of(text.korean)};
}

std::string headline(Verdict verdict) {
  if (!results_take_colour()) return std::string(name_of(verdict));
  return formatted("\x1b[1;{}m{}\x1b[0m", verdict == Verdict::kPassed ? 32 : 31, name_of(verdict));
}

Text verdict_text(Verdict verdict) {
  return {headline(verdict), formatted("{}({})", headline(verdict), korean_name_of(verdict))};
}

Text conditions(const CheckResult& result) {
  const Limits& limits = result.options.limits;
  return say("judge {}, language {}: {:g} s, {} MB, stack {} MB; seed {}\n",
             "채점 기준 {}, 언어 {}: {:g}초, {} MB, 스택 {} MB; 시드 {}\n", result.options.judge.name,
             result.submission.language->name, limits.seconds, limits.memory_mb, limits.stack_mb,
             result.options.seed);
}

// One line on how the algorithm fared.
Text outcome(const CheckReport& report) {
  const Text verdict = verdict_text(report.algorithm);
  if (report.algorithm == Verdict::kCompileError) return say("{}\n", "{}\n", verdict);
  if (report.algorithm == Verdict::kPassed)
    return say("{} all {}; the slowest took {:.2f} s\n", "{}: {} 모두 통과, 가장 오래 걸린 시간 {:.2f}초\n",
               verdict, count_of(report.tests, "test", "테스트"), report.slowest_seconds);
  return say("{} on {}{}, after {} passed\n", "{}: {}{}에서 실패, 그 전까지 {} 통과\n", verdict,
             report.failure->trial.test.title, report.failure->shrunk ? Text{" (shrunk)", "(줄임)"} : Text{},
             count_of(report.passed_in_a_row, "test", "테스트"));
}

Text slips_text(const CheckResult& result) {
  constexpr std::size_t kMostLinesShown = 4;
  const std::vector<std::string_view> source_lines = list_items(result.submission.text, '\n');
  Text text;
  for (const SlipNote& slip : result.report.slips) {
    text += "\n";
    text += printable_lines(slip.text);
    for (std::size_t index = 0; index < std::min(slip.lines.size(), kMostLinesShown); ++index) {
      const std::string_view line = source_lines.at(slip.lines[index] - 1);
      text += indented_line(line.substr(0, line.find('\r')));
    }
  }
  return text;
}

Text failure_text(const Failure& failure) {
  const TestRun& trial = failure.trial;
  Text text;
  if (!failure.cause.empty())
    text += say("\nLikely cause: {}", "\n짐작되는 원인: {}", printable_lines(failure.cause));
  if (const Mistake* mistake = failure.mistake)
    text +=
        say("\nLikely mistake ({}): the program {}.\n{}\n", "\n짐작되는 실수({}): 이 프로그램은 {}.\n{}\n",
            mistake->name, mistake->description, mistake->remedy);
  if (fits_screen(failure.input)) text += section({"Input", "입력"}, failure.input);
  if (has_wrong_output(trial) || !trial.run.output.empty()) {
    text += section({"Expected", "정답"}, written(trial.answer, trial.form), kMostMessageLines);
    text += section({"The program printed", "프로그램의 출력"}, trial.run.output, kMostMessageLines);
  }
  if (!failure.played_out.empty() && fits_screen(failure.played_out.english)) {
    const Text heading{"Played out correctly", "올바르게 진행한 결과"};
    text += Text{section(heading, failure.played_out.english).english,
                 section(heading, failure.played_out.korean).korean};
  }
  if (!trial.run.errors.empty())
    text += section({"Its standard error", "표준 에러 출력"}, trial.run.errors, kMostMessageLines);
  if (!failure.notes.empty()) text += "\n";
  for (const Text& note : failure.notes) text += printable_lines(note);
  return text;
}

}  // namespace

Text check_text(const CheckResult& result) {
  const CheckReport& report = result.report;
  Text text = report.slips.empty()
                  ? outcome(report)
                  : say("{}, as it is\n", "{}: 지금 그대로 제출했을 때\n", verdict_text(report.verdict));
  if (!report.slips.empty() || report.algorithm != Verdict::kCompileError) text += conditions(result);
  if (!report.slips.empty()) {
    text += slips_text(result);
    text += say("\nWith that set aside: {}", "\n위의 실수를 빼고 검사하면 {}", outcome(report));
  }
  if (report.algorithm == Verdict::kCompileError) {
    text += section({"The compiler says", "컴파일러의 메시지"}, report.compiler_message);
  } else if (report.algorithm != Verdict::kPassed) {
    text += failure_text(*report.failure);
  }
  if (!result.saved.empty())
    text += say("\nThe input is saved as {}. To see it:\n  {}\n",
                "\n입력을 {} 파일에 저장했습니다. 그림으로 보려면:\n  {}\n", result.saved,
                show_command_for(result));
  return text;
}

}  // namespace floodfront::cli
