// Running somebody's program within limits. This is no sandbox: the program has the user's rights.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "practice/judge.hpp"

namespace floodfront::practice {

using Words = std::vector<std::string>;
using Environment = std::vector<std::pair<std::string, std::string>>;

inline constexpr std::int64_t kMostOutputMb = 4;

/// The paths by which a program can open its own standard streams. The compiler's copy of a source gets the
/// system's own in their place.
inline constexpr std::string_view kStandardInputPath = "/dev/stdin";
inline constexpr std::string_view kStandardOutputPath = "/dev/stdout";

struct Launch {
  Words words{};              ///< the first is the program's path
  std::string folder{};       ///< where it runs; empty for the current folder
  Environment environment{};  ///< on top of ours
  Limits limits{};
};

enum class Ending : std::uint8_t {
  kExited,
  kSignalled,
  // It was stopped:
  kOutOfTime,
  kOutOfMemory,
  kIdle,     ///< it slept or waited for far longer than it may compute
  kFlooded,  ///< it printed more than kMostOutputMb
};

[[nodiscard]] inline double most_idle_seconds(const Limits& limits) { return limits.seconds + 2; }

/// What a program and all its descendants used.
struct Usage {
  Ending ending = Ending::kExited;
  int code = 0;  ///< the exit status or the signal
  double seconds = 0;
  std::int64_t peak_bytes = 0;  ///< resident in the largest process; 0 if too few to measure

  [[nodiscard]] bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

struct Run {
  Usage usage{};
  std::string output{};
  std::string errors{};  ///< the start and the end of standard error
  bool read_input = false;

  void shorten_errors() {
    constexpr std::size_t kAtEachEnd = std::size_t{64} << 10;
    if (errors.size() > 2 * kAtEachEnd) errors.erase(kAtEachEnd, errors.size() - 2 * kAtEachEnd);
  }
};

/// Called several times a second while a program runs.
using Heartbeat = std::function<void()>;

/// Runs a program with the file `input` as its standard input. However this ends, none of the program's
/// processes is left. Throws Error if the program cannot be started, or a deferred signal has come.
[[nodiscard]] Run run_process(const Launch& launch, const std::string& input, const Heartbeat& heartbeat);

/// The absolute path of the program that a shell would run for `name`.
[[nodiscard]] std::optional<std::string> find_program(std::string_view name);

/// Such as "Segmentation fault", for the `code` of a program that was signalled.
[[nodiscard]] std::string signal_name(int number);

[[nodiscard]] double own_cpu_seconds();

}  // namespace floodfront::practice
