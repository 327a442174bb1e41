#include "practice/test_run.hpp"

#include <algorithm>
#include <csignal>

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

bool may_have_overflowed(const TestRun& trial) {
  const Usage& usage = trial.run.usage;
  const bool bad_address = usage.ending == Ending::kSignalled && usage.code == SIGSEGV;
  return trial.verdict == Verdict::kCrash && (bad_address || reports_overflow(trial.run));
}

bool reports_overflow(const Run& run) {
  constexpr std::array kSigns{"StackOverflowError", "RecursionError", "Maximum call stack size",
                              "has overflowed its stack"};
  return std::ranges::any_of(kSigns, [&](const char* sign) { return mentions(run.errors, sign); });
}

bool reports_missing_file(const Run& run) {
  const std::string errors = without_blanks(lower_case(run.errors));
  return mentions(errors, "nosuchfile") || mentions(errors, "cannotfindthefile");
}

std::optional<SanitizerFinding> sanitizer_finding(std::string_view report, const std::string& source) {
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
  return SanitizerFinding{line, undefined.empty(), std::string(undefined.empty() ? kind : undefined)};
}

}  // namespace floodfront::practice
