// How programs are built, found and started here, in system_posix.cpp and system_windows.cpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "practice/running/process.hpp"
#include "practice/running/workspace.hpp"

namespace floodfront::practice {

/// Lists are separated by spaces.
struct Conventions {
  std::string_view program_ending;   ///< of a built program's name
  std::string_view c_argument;       ///< for C and C++ programs that start, and have threads
  std::string_view python_launcher;  ///< tried before the usual names, if there is one
  std::string_view temporary_variables;
  char list_separator;            ///< within PATH and PYTHONPATH
  bool runs_from_current_folder;  ///< a shell finds a program there by its bare name
  /// What kStandardInputPath and kStandardOutputPath are called by a program that runs in a folder beside
  /// its input file, which is named "stdin".
  std::string_view input_path;
  std::string_view output_path;
};

extern const Conventions kConventions;

/// Makes a new folder among the user's temporary files, and returns its name. Throws Error.
[[nodiscard]] std::string make_temporary_folder();

[[nodiscard]] bool is_executable(const std::string& path);

/// Sees to it that a program in machine code gets the stack that the launch's limits state.
void arrange_stack(Launch& launch, const Workspace& workspace);

}  // namespace floodfront::practice
