#include "cli/console.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "cli/system.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

using namespace std::chrono_literals;

bool progress_on_screen = false;

void erase_progress() {
  if (std::exchange(progress_on_screen, false)) print_message("\r\x1b[K");
}

bool understands_escapes(StandardStream stream) {
  const char* terminal = std::getenv("TERM");
  return (terminal == nullptr || std::string_view(terminal) != "dumb") && enable_escapes(stream);
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void report(std::string_view kind, const Error& error) {
  erase_progress();
  const std::string line = formatted("floodfront: {}{}\n", kind, printable(error.what()));
  try {
    results().flush();
  } catch (const Error&) {
    print_message(line);
    throw;
  }
  print_message(line);
}

}  // namespace

Output& results() {
  static Output output("-");
  return output;
}

bool results_go_to_terminal() {
  static const bool terminal = is_terminal(StandardStream::kOutput);
  return terminal;
}

bool results_take_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return understands_escapes(StandardStream::kOutput) && (no_colour == nullptr || *no_colour == '\0');
}

render::Terminal this_terminal(int pipe_columns) {
  const WindowSize window = window_of_results();
  const auto extent = [](const char* name, int measured, int otherwise) {
    const std::int64_t stated = parse_integer(environment(name)).value_or(0);
    if (stated > 0) return static_cast<int>(std::min<std::int64_t>(stated, 4096));
    return measured > 0 ? measured : otherwise;
  };
  render::Terminal terminal{extent("COLUMNS", window.columns, pipe_columns),
                            extent("LINES", window.rows, 50)};
  if (results_take_colour()) {
    const bool full = environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
    terminal.colours = full ? render::ColourDepth::kFull : render::ColourDepth::kIndexed;
  }
  return terminal;
}

void print(std::string_view text) {
  if (!results_go_to_terminal()) return results().write(text);
  erase_progress();
  results().write(text);
  results().flush();
}

void print_message(std::string_view text) {
  static_cast<void>(SystemFile(StandardStream::kError).write_all(text));
}

void report_error(const Error& error) { report("", error); }
void report_warning(const Error& warning) { report("warning: ", warning); }

Progress::Progress(std::string unit)
    : unit_(std::move(unit)),
      shown_(understands_escapes(StandardStream::kError)),
      next_(std::chrono::steady_clock::now() + 500ms) {}

Progress::~Progress() { erase_progress(); }

void Progress::update(std::int64_t done, std::int64_t total) {
  if (!shown_ || std::chrono::steady_clock::now() < next_) return;
  next_ = std::chrono::steady_clock::now() + 100ms;
  const double percent = total > 0 ? 100.0 * static_cast<double>(done) / static_cast<double>(total) : 0;
  print_message(total > 0 ? formatted("\r{} of {} {} ({:.0f}%)\x1b[K", with_commas(done), with_commas(total),
                                      unit_, percent)
                          : formatted("\r{} {}\x1b[K", with_commas(done), unit_));
  progress_on_screen = true;
}

Execution Progress::execution(int threads) {
  if (!shown_) return {.threads = threads};
  return {.threads = threads,
          .progress = [this](std::int64_t done, std::int64_t total) { update(done, total); }};
}

}  // namespace floodfront::cli
