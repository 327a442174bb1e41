#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

using namespace std::chrono_literals;

bool progress_on_screen = false;

void write_message(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void erase_progress() {
  if (std::exchange(progress_on_screen, false)) write_message("\r\x1b[K");
}

bool understands_escapes(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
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
    write_message(line);
    throw;
  }
  write_message(line);
}

}  // namespace

Output& results() {
  static Output output("-");
  return output;
}

bool results_go_to_terminal() {
  static const bool terminal = isatty(STDOUT_FILENO) != 0;
  return terminal;
}

bool results_take_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return understands_escapes(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0');
}

render::Terminal this_terminal(int pipe_columns) {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0) window = {};
  const auto extent = [](const char* name, int measured, int otherwise) {
    const std::int64_t stated = parse_integer(environment(name)).value_or(0);
    if (stated > 0) return static_cast<int>(std::min<std::int64_t>(stated, 4096));
    return measured > 0 ? measured : otherwise;
  };
  render::Terminal terminal{extent("COLUMNS", window.ws_col, pipe_columns),
                            extent("LINES", window.ws_row, 50)};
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

void report_error(const Error& error) { report("", error); }
void report_warning(const Error& warning) { report("warning: ", warning); }

// fmt pads by columns, and no text has more of them than bytes.
std::size_t columns_of(std::string_view text) {
  const std::size_t padding = formatted("{:{}}", text, text.size()).size() - text.size();
  return text.size() - padding;
}

Progress::Progress(std::string unit)
    : unit_(std::move(unit)),
      shown_(understands_escapes(STDERR_FILENO)),
      next_(std::chrono::steady_clock::now() + 500ms) {}

Progress::~Progress() { erase_progress(); }

void Progress::update(std::int64_t done, std::int64_t total) {
  if (!shown_ || std::chrono::steady_clock::now() < next_) return;
  next_ = std::chrono::steady_clock::now() + 100ms;
  const double percent = total > 0 ? 100.0 * static_cast<double>(done) / static_cast<double>(total) : 0;
  write_message(total > 0 ? formatted("\r{} of {} {} ({:.0f}%)\x1b[K", with_commas(done), with_commas(total),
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
