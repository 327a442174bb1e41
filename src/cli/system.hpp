// What the command line needs of the system, in system_posix.cpp and system_windows.cpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/system/files.hpp"

namespace floodfront::cli {

/// From here on, Ctrl-C and its kin leave no partial file, and no file is taken for a standard stream that
/// is closed. Throws Error.
void prepare_process();

[[nodiscard]] bool is_terminal(StandardStream stream);

/// Makes a terminal obey escape sequences. False if it is none, or cannot.
[[nodiscard]] bool enable_escapes(StandardStream stream);

/// In characters; 0 where it is unknown.
struct WindowSize {
  int columns = 0;
  int rows = 0;
};
[[nodiscard]] WindowSize window_of_results();

/// Whether the system is set to Korean by other means than the environment.
[[nodiscard]] bool is_set_to_korean();

/// `word` in quotes, for the user to paste into a shell. Nothing if no quotes suit all the system's shells.
[[nodiscard]] std::optional<std::string> in_shell_quotes(std::string_view word);

}  // namespace floodfront::cli
