#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

#include "cli/system.hpp"
#include "floodfront/error.hpp"
#include "io/part_file.hpp"

namespace floodfront::cli {
namespace {

extern "C" void leave_no_partial_file(int signal_number) {
  PartFile::remove_all();
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

void handle_signals() {
  for (const int signal_number :
       {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU}) {
    struct sigaction before{};
    sigaction(signal_number, nullptr, &before);
    if (before.sa_handler != SIG_IGN) std::signal(signal_number, leave_no_partial_file);
  }
  std::signal(SIGXFSZ, SIG_IGN);  // A file past `ulimit -f` is then a failed write like any other.
}

/// The next file to be opened would take the number of a closed stream, and get what was meant for that.
/// The stand-ins fail as a closed stream does. Those for output are not /dev/null, which users may name.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) >= 0) continue;
    if ((stream == STDIN_FILENO ? open("/dev/null", O_WRONLY) : open("/", O_RDONLY)) != stream)
      throw Error("a standard stream is closed");
  }
}

}  // namespace

void prepare_process() {
  handle_signals();
  occupy_closed_streams();
}

bool is_terminal(StandardStream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool enable_escapes(StandardStream stream) { return is_terminal(stream); }

WindowSize window_of_results() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0) return {};
  return {window.ws_col, window.ws_row};
}

bool is_set_to_korean() { return false; }

std::optional<std::string> in_shell_quotes(std::string_view word) {
  std::string text = "'";
  for (const char symbol : word) text += symbol == '\'' ? std::string(R"('\'')") : std::string(1, symbol);
  return text + "'";
}

}  // namespace floodfront::cli
