#include "practice/wording/slip_texts.hpp"

#include <algorithm>

#include "practice/wording/explanations.hpp"

namespace floodfront::practice {
namespace {

Text remedy_for_extra(const std::string& word) {
  if (word.ends_with(".h")) return {"Remove the #include.", "#include를 지우세요."};
  if (word == "__int64") return {"Write long long.", "long long으로 바꾸세요."};
  if (!word.ends_with("_s")) return {"Remove it.", "지우세요."};
  const std::string plain = word == "gets_s" ? "fgets" : word.substr(0, word.size() - 2);
  return say("Use {} instead.", "대신 {} 함수를 쓰세요.", plain);
}

}  // namespace

Text source_slip_text(const Slip& slip, const std::string& source) {
  const std::string place = place_in(source, slip.lines);
  if (slip.word == "void main")
    return say(
        "{}void main is Visual Studio's own, so the judge would fail it. Write int main, and return 0.",
        "{}void main: 표준이 아니어서 채점 서버에서는 실패합니다. int main으로 바꾸고 0을 반환하세요.",
        place);
  if (slip.kind == SlipKind::kVisualStudio)
    return say("{}{} is Visual Studio's own, so the judge would fail to compile it. {}",
               "{}{}: Visual Studio에만 있어서 채점 서버에서는 컴파일에 실패합니다. {}", place, slip.word,
               remedy_for_extra(slip.word));
  if (slip.kind == SlipKind::kInputFile)
    return say("{}{} reads a file, so the judge would fail it. Remove that, and read standard input.",
               "{}{}: 파일을 읽으므로 채점 서버에서는 실패합니다. 지우고 표준 입력을 읽으세요.", place,
               slip.word);
  return say("{}{} writes to a file, so the judge would fail it. Remove that, and print to standard output.",
             "{}{}: 파일에 쓰므로 채점 서버에서는 실패합니다. 지우고 표준 출력에 쓰세요.", place, slip.word);
}

Text form_text(const TestRun& trial, const std::string& source, const std::vector<std::int64_t>& lines) {
  const std::string expected = written(trial.answer, trial.form);
  const std::vector<std::string_view> wanted = pieces_of(expected, "\n");
  const std::vector<std::string_view> found = pieces_of(trial.run.output, "\r\n");
  const auto are_alike = [](std::string_view left, std::string_view right) {
    return pieces_of(left, " \t") == pieces_of(right, " \t");
  };
  const auto [wanted_line, found_line] = std::ranges::mismatch(wanted, found, are_alike);
  const auto shown = [](auto line, auto end) {
    return line == end ? Text{"nothing more", "(더 없음)"} : say("{}", "{}", in_quotes(*line));
  };
  return say("{}The numbers are right, but the judge would fail their form: it expects {}, and finds {}.",
             "{}숫자는 맞지만 형식이 달라서 채점 서버에서는 실패합니다. 정답: {}, 출력: {}.",
             lines.empty() ? "" : place_in(source, lines), shown(wanted_line, wanted.end()),
             shown(found_line, found.end()));
}

Text stack_text(const Overflow& overflow, const TestRun& broken, const TestRun& ordinary,
                const CheckOptions& options) {
  const Text limit = broken.run.errors.find("RecursionError") != std::string::npos
                         ? Text{"Python's recursion limit", "Python의 재귀 깊이 제한"}
                         : say("a stack of {} MB", "스택 {} MB", options.limits.stack_mb);
  // No search goes deep on the ordinary test, and only compiled programs keep arrays on the stack.
  if (may_have_overflowed(ordinary) && ordinary.run.usage.ending == Ending::kSignalled)
    return say("Even on {1} it needs more than {0}, so the judge would fail it. Make large arrays global.",
               "{1}에서도 한도({0})를 넘으므로 채점 서버에서는 실패합니다. 큰 배열은 전역으로 옮기세요.",
               limit, ordinary.test.title);
  Text text = overflow.answers_are_right
                  ? say("It gives right answers, but the recursion is too deep for {}.\n",
                        "답은 맞지만 재귀가 너무 깊습니다(한도: {}).\n", limit)
                  : say("The recursion is too deep for {}.\n", "재귀가 너무 깊습니다(한도: {}).\n", limit);
  text += overflow.is_smallest ? say("It breaks from {}.\n", "{}부터 넘칩니다.\n", broken.test.title)
                               : say("It breaks on {}.\n", "{}에서 넘칩니다.\n", broken.test.title);
  if (may_have_overflowed(ordinary)) {
    text += say("Not only the worst cases fail: it breaks on {} too.\n",
                "최악의 입력에서만 실패하는 것이 아닙니다. {}에서도 넘칩니다.\n", ordinary.test.title);
  } else if (has_wrong_output(ordinary) || ordinary.verdict == Verdict::kPassed) {
    text += say("Only the worst cases fail that way: the stack holds on {}.",
                "최악의 입력에서만 넘칩니다. {}에서는 괜찮습니다.", ordinary.test.title);
    if (options.judge.name == "swea" && overflow.answers_are_right)
      text +=
          Text{" Such programs pass SWEA's own data.", " 이런 프로그램은 SWEA의 실제 데이터는 통과합니다."};
    text += "\n";
  }
  return text += Text{"Use a queue, or a stack of your own.", "큐나 직접 만든 스택을 쓰세요."};
}

}  // namespace floodfront::practice
