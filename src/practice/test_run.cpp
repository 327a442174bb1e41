#include "practice/test_run.hpp"

#include <csignal>

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront::practice {
namespace {

bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string::npos; }

}  // namespace

Verdict verdict_on(const TestRun& trial, const Limits& limits) {
  const auto& [usage, output, errors, read_input] = trial.run;
  if (usage.ending == Ending::kFlooded) return Verdict::kWrongAnswer;
  if (usage.ending == Ending::kOutOfMemory || usage.peak_bytes > limits.memory_mb << 20)
    return Verdict::kMemoryLimit;
  if (usage.ending == Ending::kOutOfTime || usage.ending == Ending::kIdle) return Verdict::kTimeLimit;
  const Verdict compared = compare(output, trial.answer, trial.form);
  // In Java and Python, an exception that ends a thread other than the main one leaves the status 0.
  if (!usage.succeeded() || (compared != Verdict::kPassed && mentions(errors, "Exception in thread")))
    return mentions(errors, "java.lang.OutOfMemoryError") ? Verdict::kMemoryLimit : Verdict::kCrash;
  return usage.seconds > limits.seconds ? Verdict::kTimeLimit : compared;
}

bool has_wrong_output(const TestRun& trial) {
  return trial.run.usage.succeeded() &&
         (trial.verdict == Verdict::kWrongAnswer || trial.verdict == Verdict::kWrongFormat);
}

std::string ending_of(const TestRun& trial, const Limits& limits) {
  const Usage& usage = trial.run.usage;
  if (usage.ending == Ending::kFlooded)
    return formatted("It was stopped after {} MB of output.", kMostOutputMb);
  if (trial.verdict == Verdict::kMemoryLimit)
    return formatted("It needed more than {} MB.", limits.memory_mb);
  if (usage.ending == Ending::kIdle) return "It was stopped because it slept or waited, and did not end.";
  if (trial.verdict == Verdict::kTimeLimit)
    return formatted("It {} {:.2f} s of CPU time; the limit is {:g} s.",
                     usage.ending == Ending::kOutOfTime ? "was stopped after" : "took", usage.seconds,
                     limits.seconds);
  if (trial.verdict != Verdict::kCrash) return {};
  if (usage.ending == Ending::kSignalled)
    return formatted("It was ended by signal {} ({}){}.", usage.code, strsignal(usage.code),
                     usage.code == SIGSEGV ? formatted(", with a stack of {} MB", limits.stack_mb) : "");
  if (usage.code == 0) return "One of its threads ended with an exception.";
  const bool right = compare(trial.run.output, trial.answer, trial.form) == Verdict::kPassed;
  return formatted("It ended with status {}{}.", usage.code,
                   right ? ". The output is right, but a judge wants status 0" : "");
}

std::optional<Error> sanitizer_finding(std::string_view report, const std::string& source) {
  const std::string_view undefined = text_after(report, "runtime error: ", "\n");
  const std::string_view kind = text_after(report, "SUMMARY: AddressSanitizer: ", " \n");
  if (undefined.empty() && kind.empty()) return std::nullopt;
  // The program's own messages come before the report, and may name lines too.
  const std::size_t start = report.find(undefined.empty() ? "ERROR: AddressSanitizer" : "runtime error: ");
  report.remove_prefix(start == std::string::npos ? 0 : report.rfind('\n', start) + 1);
  const std::int64_t line = parse_integer(text_after(report, source + ':', ": \n")).value_or(0);
  // A sanitizer that cannot start, as on some kernels, crashes outside the program. Its frames are also
  // larger, so a stack overflow says little.
  if ((line == 0 && kind == "SEGV") || kind == "stack-overflow") return std::nullopt;
  return Error({.file = source, .line = line}, undefined.empty()
                                                   ? formatted("bad use of memory: {}", kind)
                                                   : formatted("undefined behaviour: {}", undefined));
}

}  // namespace floodfront::practice
