#include "practice/wording/explanations.hpp"

#include <cstring>

namespace floodfront::practice {

std::string place_in(const std::string& source, const std::vector<std::int64_t>& lines) {
  if (source.empty()) return {};
  std::string place = printable(source);
  for (const std::int64_t& line : lines)
    place += formatted("{}{}", &line == &lines.front() ? ":" : ",", line);
  return place + ": ";
}

Text ending_of(const TestRun& trial, const Limits& limits) {
  const Usage& usage = trial.run.usage;
  if (usage.ending == Ending::kFlooded)
    return say("It was stopped after {} MB of output.", "출력이 {} MB를 넘어 중단했습니다.", kMostOutputMb);
  if (trial.verdict == Verdict::kMemoryLimit)
    return say("It needed more than {} MB.", "메모리를 {} MB보다 많이 썼습니다.", limits.memory_mb);
  if (usage.ending == Ending::kIdle)
    return {"It was stopped because it slept or waited, and did not end.",
            "끝나지 않고 기다리기만 해서 중단했습니다."};
  if (usage.ending == Ending::kOutOfTime)
    return say("It was stopped after {:.2f} s of CPU time; the limit is {:g} s.",
               "CPU 시간 {:.2f}초 뒤에 중단했습니다. 제한은 {:g}초입니다.", usage.seconds, limits.seconds);
  if (trial.verdict == Verdict::kTimeLimit)
    return say("It took {:.2f} s of CPU time; the limit is {:g} s.",
               "CPU 시간이 {:.2f}초 걸렸습니다. 제한은 {:g}초입니다.", usage.seconds, limits.seconds);
  if (trial.verdict != Verdict::kCrash) return {};
  if (usage.ending == Ending::kSignalled)
    return say("It was ended by signal {} ({}).", "시그널 {}({}) 때문에 끝났습니다.", usage.code,
               std::string_view(strsignal(usage.code)));
  if (usage.code == 0)
    return {"One of its threads ended with an exception.", "스레드 하나가 예외로 끝났습니다."};
  Text text = say("It ended with status {}.", "종료 코드가 {}입니다.", usage.code);
  if (compare(trial.run.output, trial.answer, trial.form) == Verdict::kPassed)
    text += Text{" The output is right, but a judge wants status 0.",
                 " 출력은 맞지만 채점 서버에서는 종료 코드가 0이어야 합니다."};
  return text;
}

Text finding_text(const SanitizerFinding& finding, const std::string& source, const Test& test) {
  const Text kind = finding.is_about_memory ? Text{"bad use of memory", "잘못된 메모리 사용"}
                                            : Text{"undefined behaviour", "정의되지 않은 동작"};
  const std::string place = finding.line > 0 ? place_in(source, {finding.line}) : place_in(source);
  return say("{}{}: {} (on {})", "{}{}: {} (입력: {})", place, kind, finding.what, test.title);
}

Text past_stated_time(const std::string& source, double seconds, const Text& title,
                      const CheckOptions& options) {
  return say("{}it took {:.2f} s on {}, and the real limit of {} for this language is {:g} s",
             "{0}{2}에서 {1:.2f}초가 걸렸습니다. 이 언어에 대한 {3}의 실제 제한은 {4:g}초입니다",
             place_in(source), seconds, title, options.judge.name, *options.stated_seconds);
}

Text shrinking_cut_short() {
  return {"Shrinking ran out of time, so a smaller input may fail too.",
          "입력을 줄이다가 시간이 다 되었습니다. 더 작은 반례가 있을 수 있습니다."};
}

Text needs_every_case() {
  return {"It is right when any one of these cases is left out: is everything reset between cases?",
          "이 케이스 중 어느 하나만 빼도 맞습니다. 케이스마다 모두 초기화하나요?"};
}

Text endless_recursion() {
  return {"It overflows its stack, and a far larger one does not help: does the recursion ever end?",
          "스택이 넘쳤고, 훨씬 큰 스택으로도 해결되지 않습니다. 재귀가 끝나기는 하나요?"};
}

Text read_nothing() {
  return {"It seems to have read nothing from standard input: does it read a file instead?",
          "표준 입력에서 아무것도 읽지 않은 것 같습니다. 대신 파일을 읽고 있지 않나요?"};
}

Text perhaps_other_game() {
  return {"This is the very first test: is it the right game? clicks is SWEA 1868, and expand is BOJ 16920.",
          "첫 번째 테스트입니다. 문제를 맞게 골랐나요? clicks는 SWEA 1868, expand는 백준 16920입니다."};
}

}  // namespace floodfront::practice
