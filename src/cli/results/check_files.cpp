#include "cli/results/check_files.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "cli/system.hpp"
#include "io/input.hpp"
#include "io/output.hpp"
#include "io/system/paths.hpp"
#include "practice/suite.hpp"

namespace floodfront::cli {
namespace {

namespace fs = std::filesystem;

// The user did not choose these names, so a link or a pipe takes its name too, and is not written through.
bool is_taken(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

bool saved_as_new(const std::string& path, std::string_view text) {
  if (is_taken(path)) return false;
  try {
    write_file(path, text, IfExists::kRefuse);
    return true;
  } catch (const NameTaken&) {
    return false;
  }
}

bool holds(const std::string& path, std::string_view text) {
  std::error_code ignored;
  if (fs::file_size(path, ignored) != text.size()) return false;
  try {
    return Input::open(path).peek(text.size()) == text;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::string stem_among(const std::string& source, const std::vector<std::string>& sources) {
  const fs::path path = fs::path(source).lexically_normal();
  const auto is_namesake = [&](const std::string& other) { return fs::path(other).stem() == path.stem(); };
  if (std::ranges::count_if(sources, is_namesake) <= 1) return name_of_path(path.stem());
  // The folders that all the sources lie in tell nothing.
  fs::path shared = path.parent_path();
  for (const std::string& other : sources)
    while (shared.has_relative_path() &&
           !fs::path(other).lexically_normal().string().starts_with((shared / "").string()))
      shared = shared.parent_path();
  std::string stem;
  for (const fs::path& part : path.lexically_relative(shared).relative_path())
    if (part != "..") stem += (stem.empty() ? "" : "-") + part.string();
  return stem;
}

std::string save_failing_input(std::string_view input, std::string stem) {
  constexpr std::size_t kLongestStem = 200;
  // The name is printed as it is, in a command that the user may paste.
  const bool usable = !stem.empty() && stem.size() <= kLongestStem && stem[0] != '-' &&
                      printable(stem) == stem && in_shell_quotes(stem);
  stem = usable ? stem + "-failing" : "failing";
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? stem + ".txt" : formatted("{}-{}.txt", stem, number);
    if (saved_as_new(name, input) || holds(name, input)) return name;
  }
}

std::int64_t export_suite(const std::string& folder, const practice::CheckOptions& options,
                          const practice::OnProgress& progress) {
  const auto problem = practice::problem_of(options.judge);
  const practice::Suite suite(*problem, options.seed, options.random_tests, options.own_tests);
  const std::size_t digits = std::max<std::size_t>(std::to_string(suite.size()).size(), 3);
  const auto path_of = [&](std::int64_t index, std::string_view extension) {
    return name_in(folder, formatted("{:0{}}.{}", index + 1, digits, extension));
  };
  for (std::int64_t index = 0; index < suite.size(); ++index)
    for (const std::string& path : {path_of(index, "in"), path_of(index, "out")})
      if (is_taken(path)) throw Error({.file = path}, "is there already; export to a new or empty folder");

  make_folders(folder);
  for (std::int64_t index = 0; index < suite.size(); ++index) {
    progress("tests", index, suite.size());
    const practice::Test test = suite[index];
    // The answer goes first, so that an export that is cut short leaves no input without one.
    write_file(path_of(index, "out"), practice::written(problem->answer(test), options.judge.form),
               IfExists::kRefuse);
    write_file(path_of(index, "in"), problem->input(test), IfExists::kRefuse);
  }
  return suite.size();
}

}  // namespace floodfront::cli
