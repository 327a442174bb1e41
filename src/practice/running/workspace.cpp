#include "practice/running/workspace.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/output.hpp"

namespace floodfront::practice {

Workspace::Workspace() {
  const char* chosen = std::getenv("TMPDIR");
  const std::string parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  // Compilers report paths with their links followed.
  std::error_code failure;
  const std::filesystem::path real = std::filesystem::canonical(parent, failure);
  folder_ = (failure ? parent : real.string()) + "/floodfront-XXXXXX";
  if (mkdtemp(folder_.data()) == nullptr)
    throw Error({.file = parent}, formatted("cannot make a temporary folder: {}", std::strerror(errno)));
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Workspace::write(std::string_view name, std::string_view bytes) const {
  // Some file systems write to the disk at once when a file replaces another.
  unlink(path(name).c_str());
  write_file(path(name), bytes);
  return path(name);
}

std::string Workspace::make_folder(std::string_view name) const {
  make_folders(path(name));
  return path(name);
}

}  // namespace floodfront::practice
