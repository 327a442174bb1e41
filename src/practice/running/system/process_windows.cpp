#include <algorithm>
#include <array>
#include <chrono>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/input.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"
#include "practice/running/deferred_signals.hpp"
#include "practice/running/process.hpp"
#include "practice/running/system/start_windows.hpp"

namespace floodfront::practice {
namespace {

constexpr DWORD kSampleMilliseconds = 20;
constexpr std::int64_t kMostOutputBytes = kMostOutputMb << 20;

// A crash, and the signal that a judge would see for it.
struct Crash {
  DWORD status;
  int signal;
  std::string_view name;
};

constexpr std::array<Crash, 7> kCrashes{{
    {0xC0000005, 11, "Segmentation fault"},       // access violation
    {0xC00000FD, 11, "Segmentation fault"},       // stack overflow
    {0xC0000094, 8, "Floating point exception"},  // division by zero
    {0xC0000095, 8, "Floating point exception"},  // division that overflows
    {0xC000001D, 4, "Illegal instruction"},
    {0xC0000409, 6, "Aborted"},  // abort, or a buffer on the stack overrun
    {0xC0000374, 6, "Aborted"},  // heap corruption
}};

constexpr DWORD kMissingDll = 0xC0000135;

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at)
    if (!text.substr(at).starts_with("\r\n")) plain += text[at];
  return plain;
}

// Windows does not tell who waits for a core. So that a busy machine fails nobody, a program counts as idle
// only through a whole spell without CPU time.
class IdleTime {
 public:
  double seconds_after(double cpu_seconds) {
    constexpr double kSpell = 0.25;
    const auto now = std::chrono::steady_clock::now();
    if (std::chrono::duration<double>(now - since_).count() < kSpell) return idle_;
    if (std::exchange(cpu_seconds_, cpu_seconds) == cpu_seconds) idle_ += kSpell;
    since_ = now;
    return idle_;
  }

 private:
  std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
  double cpu_seconds_ = 0;
  double idle_ = 0;
};

// Standard output is a file beside the input, so that a program can open both by name.
class WatchedProgram {
 public:
  WatchedProgram(const Launch& launch, const std::string& input)
      : launch_(launch), output_path_(input.substr(0, input.size() - last_part_of(input).size()) + "stdout") {
    constexpr DWORD kPipeBytes = 1 << 20;
    remove_file(output_path_);
    input_ = open_handle(input, GENERIC_READ);
    if (!input_) refuse_start(launch);
    output_ = open_handle(output_path_, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_ALWAYS,
                          FILE_ATTRIBUTE_TEMPORARY);
    if (!output_) refuse_start(launch);
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, kPipeBytes) == 0) refuse_start(launch);
    errors_.reset(reading);
    const OwnedHandle theirs(writing);
    process_ = start_program(launch, {input_.get(), output_.get(), writing}, job_);
  }

  Run collect(const Heartbeat& heartbeat) {
    Usage& usage = run_.usage;
    for (bool ended = false; !ended && usage.ending == Ending::kExited;) {
      const DWORD nap = read_errors() ? 0 : kSampleMilliseconds;
      ended = WaitForSingleObject(process_.get(), nap) != WAIT_TIMEOUT;
      DeferredSignals::check();
      if (heartbeat) heartbeat();
      if (!ended) usage.ending = limit_passed();
    }
    job_.end();
    if (usage.ending == Ending::kExited) note_exit();
    if (has_flooded()) usage.ending = Ending::kFlooded;
    usage.seconds = job_.seconds();
    usage.peak_bytes = job_.peak_bytes();

    read_errors();
    run_.errors = with_plain_line_ends(run_.errors);
    run_.output =
        with_plain_line_ends(Input::open(output_path_).peek(kMostOutputBytes).substr(0, kMostOutputBytes));
    LARGE_INTEGER position{};
    SetFilePointerEx(input_.get(), {}, &position, FILE_CURRENT);
    run_.read_input = position.QuadPart > 0;
    return std::move(run_);
  }

 private:
  Ending limit_passed() {
    const Limits& limits = launch_.limits;
    job_.measure();
    if (has_flooded()) return Ending::kFlooded;
    if (job_.peak_bytes() > limits.memory_mb << 20) return Ending::kOutOfMemory;
    if (job_.seconds() > limits.seconds) return Ending::kOutOfTime;
    return idle_.seconds_after(job_.seconds()) > most_idle_seconds(limits) ? Ending::kIdle : Ending::kExited;
  }

  [[nodiscard]] bool has_flooded() const {
    LARGE_INTEGER size{};
    GetFileSizeEx(output_.get(), &size);
    return size.QuadPart > kMostOutputBytes;
  }

  // Takes all that is in the pipe. False if there was nothing.
  bool read_errors() {
    DWORD count = 0;
    if (PeekNamedPipe(errors_.get(), nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0) return false;
    std::string text(count, '\0');
    if (ReadFile(errors_.get(), text.data(), count, &count, nullptr) == 0) return false;
    run_.errors.append(text, 0, count);
    run_.shorten_errors();
    return true;
  }

  void note_exit() {
    DWORD status = 0;
    GetExitCodeProcess(process_.get(), &status);
    if (status == kMissingDll)
      throw Error(formatted("cannot run {}: a DLL that it needs is not on PATH",
                            last_part_of(launch_.words.front())));
    const auto crash = std::ranges::find(kCrashes, status, &Crash::status);
    if (crash != kCrashes.end()) run_.usage.ending = Ending::kSignalled;
    run_.usage.code = crash != kCrashes.end() ? crash->signal : static_cast<int>(status);
  }

  const Launch& launch_;
  std::string output_path_;
  OwnedHandle input_;
  OwnedHandle output_;
  OwnedHandle errors_;
  JobObject job_;
  OwnedHandle process_;
  IdleTime idle_;
  Run run_;
};

}  // namespace

Run run_process(const Launch& launch, const std::string& input, const Heartbeat& heartbeat) {
  return WatchedProgram(launch, input).collect(heartbeat);
}

std::string signal_name(int number) {
  const auto crash = std::ranges::find(kCrashes, number, &Crash::signal);
  return std::string(crash != kCrashes.end() ? crash->name : "Unknown signal");
}

}  // namespace floodfront::practice
