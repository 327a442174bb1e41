#include <algorithm>

#include "cli/system.hpp"
#include "io/part_file.hpp"
#include "io/system/calls_windows.hpp"

// The shells of Windows leave wildcards to the program. This has MinGW's C library expand them; MSVC's is
// told by a link option.
extern "C" {
int _dowildcard = -1;
}

namespace floodfront::cli {
namespace {

HANDLE screen_of(StandardStream stream) {
  return GetStdHandle(stream == StandardStream::kError ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

BOOL WINAPI leave_no_partial_file(DWORD /*event*/) {
  PartFile::remove_all();
  ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace

void prepare_process() { SetConsoleCtrlHandler(leave_no_partial_file, TRUE); }

bool is_terminal(StandardStream stream) {
  DWORD mode = 0;
  return GetConsoleMode(screen_of(stream), &mode) != 0;
}

bool enable_escapes(StandardStream stream) {
  constexpr DWORD kEscapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  DWORD mode = 0;
  return GetConsoleMode(screen_of(stream), &mode) != 0 &&
         SetConsoleMode(screen_of(stream), mode | kEscapes) != 0;
}

WindowSize window_of_results() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(screen_of(StandardStream::kOutput), &screen) == 0) return {};
  const SMALL_RECT& window = screen.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

bool is_set_to_korean() { return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN; }

std::optional<std::string> in_shell_quotes(std::string_view word) {
  // What cmd or PowerShell acts on even between double quotes.
  constexpr std::array<std::string_view, 8> kActive{"%", "!", "$", "`", "\"", "“", "”", "„"};
  if (std::ranges::any_of(kActive, [word](auto sign) { return word.find(sign) != std::string::npos; }))
    return std::nullopt;
  return '"' + std::string(word) + '"';
}

}  // namespace floodfront::cli
