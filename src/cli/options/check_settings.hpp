// From the arguments of `check` to the programs and the tests that they mean.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "practice/checker.hpp"

namespace floodfront::cli {

/// By LC_ALL, LC_MESSAGES and LANG.
[[nodiscard]] practice::Locale system_locale();

struct CheckSettings {
  std::optional<practice::GameKind> game;
  std::vector<std::string> sources;
  practice::Words command;
  const practice::Judge* judge = nullptr;
  const practice::Language* language = nullptr;
  std::optional<std::int64_t> tests;
  std::vector<std::string> inputs;
  std::optional<std::uint64_t> seed;
  std::optional<double> seconds;
  std::optional<std::int64_t> memory_mb;
  std::optional<std::int64_t> stack_mb;
  std::string export_folder;
  practice::Locale locale = system_locale();
  int threads = 0;
  bool csv = false;
  bool json = false;

  /// Whether each source gets a row, and not a report in full.
  [[nodiscard]] bool is_class() const;

  /// The command, or the one source.
  [[nodiscard]] practice::Submission only_submission() const;

  /// The source files among `sources` and in their folders. Other files are skipped with a warning.
  [[nodiscard]] std::vector<std::string> find_sources(const Warn& refuse) const;

  /// `--language` serves the files that are named, and not those of a folder.
  [[nodiscard]] const practice::Language& language_of(const std::string& source) const;

  /// What is the same for all programs. Reads the `inputs`, and draws a seed if none is given.
  [[nodiscard]] practice::CheckOptions shared_options() const;

  /// Those with the limits for a language.
  [[nodiscard]] practice::CheckOptions options_for(const practice::Language& used,
                                                   practice::CheckOptions shared) const;
};

}  // namespace floodfront::cli
