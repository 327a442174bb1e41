#include "practice/judge.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront::practice {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::string_view kDigits = "0123456789";

Pieces tokens_of(std::string_view text) { return pieces_of(text, " \t\r\n\v\f"); }

// The text of each number, with its sign and its fraction, unless that is zero.
Pieces numerals_in(std::string_view text) {
  Pieces numerals;
  for (std::size_t end = 0, start = 0; (start = text.find_first_of(kDigits, end)) != std::string::npos;) {
    end = std::min(text.find_first_not_of(".0123456789", start), text.size());
    if (start > 0 && text[start - 1] == '-') --start;
    const std::string_view numeral = text.substr(start, end - start);
    const std::size_t point = numeral.find('.');
    const bool whole = numeral.find_first_not_of(".0", point) == std::string::npos;
    numerals.push_back(whole ? numeral.substr(0, point) : numeral);
  }
  return numerals;
}

// As in "#12" for "#1 2".
bool lacks_only_spaces(std::string_view output, std::string_view expected) {
  const auto joined = [](const Pieces& pieces) {
    std::string text;
    for (const std::string_view piece : pieces) text += piece;
    return text;
  };
  const Pieces found = numerals_in(output);
  const Pieces wanted = numerals_in(expected);
  return found.size() < wanted.size() && joined(found) == joined(wanted);
}

// As with debugging output among the answers.
bool has_only_extra_lines(std::string_view output, std::string_view expected) {
  const Pieces wanted = pieces_of(expected, "\n");
  auto next = wanted.begin();
  for (const std::string_view line : pieces_of(output, "\n"))
    if (next != wanted.end() && tokens_of(line) == tokens_of(*next)) ++next;
  return next == wanted.end();
}

Allowance allowance_for(const Judge& judge, Pace pace) {
  if (pace == Pace::kCpp) return {judge.limits.seconds, judge.limits.memory_mb};
  return pace == Pace::kJava ? judge.java : judge.python;
}

}  // namespace

Limits limits_for(const Judge& judge, const Language& language) {
  Limits limits = judge.limits;
  limits.memory_mb = allowance_for(judge, language.pace).memory_mb;
  if (language.pace == Pace::kJava) limits.seconds = 2 * limits.seconds + 1;
  if (language.pace == Pace::kPython) limits.seconds *= 10;
  return limits;
}

std::optional<double> stated_seconds(const Judge& judge, const Language& language) {
  const bool same_for_all = judge.python.seconds == judge.limits.seconds;
  if (!same_for_all && !language.has_stated_allowance) return std::nullopt;
  return allowance_for(judge, language.pace).seconds;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kNames{
      "passed", "wrong-answer", "wrong-format", "time-limit", "memory-limit", "crash", "compile-error"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string_view korean_name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kNames{
      "통과", "오답", "출력 형식 오류", "시간 초과", "메모리 초과", "런타임 에러", "컴파일 에러"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string written(const Numbers& answer, Form form) {
  std::string text;
  for (std::size_t index = 0; index < answer.size(); ++index) {
    if (form == Form::kSwea) text += formatted("#{} ", index + 1);
    if (form == Form::kKickStart) text += formatted("Case #{}: ", index + 1);
    text += std::to_string(answer[index]);
    text += form == Form::kPlain && index + 1 < answer.size() ? ' ' : '\n';
  }
  return text;
}

std::optional<Numbers> numbers_in(std::string_view output, std::size_t count, Form form) {
  const Pieces numerals = numerals_in(output);
  const bool with_case_numbers = form != Form::kPlain && numerals.size() == 2 * count;
  if (!with_case_numbers && numerals.size() != count) return std::nullopt;
  Numbers numbers;
  for (std::size_t index = 0; index < count; ++index) {
    const auto number = parse_integer(numerals[with_case_numbers ? 2 * index + 1 : index]);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

Verdict compare(std::string_view output, const Numbers& answer, Form form) {
  const std::string expected = written(answer, form);
  if (tokens_of(output) == tokens_of(expected)) return Verdict::kPassed;
  const bool right_numbers = numbers_in(output, answer.size(), form) == answer ||
                             lacks_only_spaces(output, expected) || has_only_extra_lines(output, expected);
  return right_numbers ? Verdict::kWrongFormat : Verdict::kWrongAnswer;
}

Pieces pieces_of(std::string_view text, std::string_view separators) {
  Pieces pieces;
  for (std::size_t end = 0, start = 0;
       (start = text.find_first_not_of(separators, end)) != std::string::npos;) {
    end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

}  // namespace floodfront::practice
