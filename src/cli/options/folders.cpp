#include "cli/options/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

namespace fs = std::filesystem;

/// What file managers and archivers leave in a folder.
bool is_clutter(const fs::path& path) {
  const std::string name = lower_case(name_of_path(path.filename()));
  return name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini" || name == "__macosx";
}

}  // namespace

std::vector<std::string> entries_of(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code failure;
  std::error_code unknown;  // such an entry is kept, and opening it says what is wrong
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    std::string path = name_in(folder, name_of_path(entry->path().filename()));
    if (!is_clutter(entry->path()) && !entry->is_other(unknown) &&
        !(entry->is_directory(unknown) && is_link(path)))
      paths.push_back(std::move(path));
  }
  if (failure) throw Error({.file = folder}, formatted("cannot open: {}", failure.message()));
  std::ranges::sort(paths);
  return paths;
}

}  // namespace floodfront::cli
