// What the user hands in: a source file, or a command.
#pragma once

#include <string>

#include "practice/running/process.hpp"

namespace floodfront::practice {

struct Submission {
  std::string source{};  ///< a path, or empty for a command
  std::string text{};    ///< of the source
  Words command{};
  const Language* language = &kOtherLanguage;
};

/// Throws Error if the file cannot be read.
[[nodiscard]] Submission read_source(const std::string& path, const Language& language);

/// A guess that errs towards more time: only a compiled program that is given no file counts as C++.
[[nodiscard]] const Language& language_of_command(const Words& command);

/// The command with its program's full path. Throws Error if there is no such program.
[[nodiscard]] Words located(Words command);

}  // namespace floodfront::practice
