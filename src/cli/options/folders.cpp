#include "cli/options/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "io/recognise.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"

namespace floodfront::cli {

namespace fs = std::filesystem;

std::vector<std::string> entries_of(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code failure;
  std::error_code unknown;  // such an entry is kept, and opening it says what is wrong
  for (fs::directory_iterator entry(path_named(folder), failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const std::string name = name_of_path(entry->path().filename());
    std::string path = name_in(folder, name);
    if (!is_clutter(name) && !entry->is_other(unknown) && !(entry->is_directory(unknown) && is_link(path)))
      paths.push_back(std::move(path));
  }
  if (failure) throw Error({.file = folder}, formatted("cannot open: {}", failure.message()));
  std::ranges::sort(paths);
  return paths;
}

}  // namespace floodfront::cli
