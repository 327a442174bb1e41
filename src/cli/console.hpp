// Results go to standard output; errors, warnings and progress to standard error.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "floodfront/error.hpp"
#include "floodfront/runtime.hpp"
#include "io/output.hpp"
#include "render/terminal/terminal.hpp"

namespace floodfront::cli {

/// Standard output. It is flushed at the end of the run and before every message.
[[nodiscard]] Output& results();

/// Writes to `results()`, and at once if that is a terminal.
void print(std::string_view text);

/// Writes to standard error. A failure is ignored, since there is nowhere to report it.
void print_message(std::string_view text);

/// "floodfront: file:line:column: cause" and "floodfront: warning: ...", each as one printable line.
void report_error(const Error& error);
void report_warning(const Error& warning);

[[nodiscard]] bool results_go_to_terminal();

/// Whether results may have colour: on a terminal, unless NO_COLOR is set or TERM is "dumb".
[[nodiscard]] bool results_take_colour();

/// COLUMNS and LINES outrank the window. By default a pipe or a file has room for an expert board.
[[nodiscard]] render::Terminal this_terminal(int pipe_columns = 100);

/// One line on standard error that follows long work, if that is a terminal. It stays away for the
/// first half second, and leaves nothing behind. For the main thread only.
class Progress {
 public:
  /// `unit` is what is counted, such as "boards".
  explicit Progress(std::string unit);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// `total` is 0 if it is unknown.
  void update(std::int64_t done, std::int64_t total);

  /// An Execution that reports here.
  [[nodiscard]] Execution execution(int threads);

 private:
  std::string unit_;
  bool shown_;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace floodfront::cli
