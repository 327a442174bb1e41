// What the user hands in: a source file, or a command.
#pragma once

#include <string>

#include "practice/running/process.hpp"

namespace floodfront::practice {

struct Submission {
  std::string source{};  ///< a path, or empty for a command
  std::string text{};    ///< of the source
  Words command{};
  Language language = Language::kOther;
};

/// Throws Error if the file cannot be read.
[[nodiscard]] Submission read_source(const std::string& path, Language language);

/// By the extension; kOther if it is none that can be compiled.
[[nodiscard]] Language language_of_source(const std::string& path);

/// A guess that errs towards more time: only a compiled program that is given no file counts as C++.
[[nodiscard]] Language language_of_command(const Words& command);

/// How to run a command within the limits, in the current folder. Throws Error if there is no such program.
[[nodiscard]] Launch launch_of_command(const Submission& submission, const Limits& limits);

}  // namespace floodfront::practice
