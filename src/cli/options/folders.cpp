#include "cli/options/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "io/recognise.hpp"

namespace floodfront::cli {
namespace {

namespace fs = std::filesystem;

}  // namespace

std::vector<std::string> entries_of(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code failure;
  std::error_code unknown;  // such an entry is kept, and opening it says what is wrong
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure))
    if (!is_clutter(entry->path().filename().string()) && !entry->is_other(unknown) &&
        !(entry->is_symlink(unknown) && entry->is_directory(unknown)))
      paths.push_back(entry->path());
  if (failure) throw Error({.file = folder}, formatted("cannot open: {}", failure.message()));
  std::ranges::sort(paths);
  return paths;
}

}  // namespace floodfront::cli
