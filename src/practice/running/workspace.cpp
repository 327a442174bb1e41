#include "practice/running/workspace.hpp"

#include <filesystem>

#include "io/output.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"
#include "practice/running/system/system.hpp"

namespace floodfront::practice {

Workspace::Workspace() : folder_(make_temporary_folder()) {}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(path_named(folder_), ignored);
}

std::string Workspace::path(std::string_view name) const {
  return name_in(folder_, name_of_path(path_named(name).make_preferred()));
}

std::string Workspace::write(std::string_view name, std::string_view bytes) const {
  // Some file systems write to the disk at once when a file replaces another.
  remove_file(path(name));
  write_file(path(name), bytes);
  return path(name);
}

std::string Workspace::make_folder(std::string_view name) const {
  make_folders(path(name));
  return path(name);
}

}  // namespace floodfront::practice
