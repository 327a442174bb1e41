#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"
#include "practice/running/system/system.hpp"

namespace floodfront::practice {

const Conventions kConventions{.program_ending = "",
                               .c_argument = "-pthread",
                               .python_launcher = "",
                               .temporary_variables = "TMPDIR",
                               .list_separator = ':',
                               .runs_from_current_folder = false,
                               .input_path = kStandardInputPath,
                               .output_path = kStandardOutputPath};

std::string make_temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  const std::string parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  // Compilers report paths with their links followed.
  std::string folder = name_in(resolved(parent), "floodfront-XXXXXX");
  if (mkdtemp(folder.data()) == nullptr)
    throw Error({.file = parent}, formatted("cannot make a temporary folder: {}", std::strerror(errno)));
  return folder;
}

bool is_executable(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::is_regular_file(path, unknown) && access(path.c_str(), X_OK) == 0;
}

// The supervisor sets the limit, for programs of every kind.
void arrange_stack(Launch& /*launch*/, const Workspace& /*workspace*/) {}

std::optional<std::string> find_program(std::string_view name) {
  const char* path = has_separator(name) ? "." : std::getenv("PATH");
  for (const std::string_view folder : pieces_of(path != nullptr ? path : "/usr/bin:/bin", ":"))
    if (std::string program = full_name(std::filesystem::path(folder) / name); is_executable(program))
      return program;
  return std::nullopt;
}

std::string signal_name(int number) { return strsignal(number); }

double own_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace floodfront::practice
