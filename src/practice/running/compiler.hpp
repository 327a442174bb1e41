#pragma once

#include <optional>
#include <string>

#include "practice/running/submission.hpp"
#include "practice/running/workspace.hpp"

namespace floodfront::practice {

/// Builds a copy of a source file in the workspace. The program runs in an empty folder, as on a judge.
class Compiler {
 public:
  Compiler(const Submission& submission, const Workspace& workspace, Heartbeat heartbeat);

  /// How to run the program; or nothing, and `message` says why. Throws Error if the compiler is missing.
  [[nodiscard]] std::optional<Launch> compile(const Limits& limits);
  [[nodiscard]] const std::string& message() const { return message_; }

  /// The same program under AddressSanitizer and UndefinedBehaviorSanitizer, after `compile` has succeeded.
  /// Nothing for other languages than C and C++, or if the compiler lacks them.
  [[nodiscard]] std::optional<Launch> compile_sanitized(const Limits& limits);

  /// `text` with the user's path wherever it names the copy.
  [[nodiscard]] std::string with_own_path(std::string text) const;

 private:
  std::optional<Launch> compile_native(const Limits& limits);
  std::optional<Launch> compile_java(const Limits& limits);
  std::optional<Launch> compile_python(const Limits& limits);

  /// Runs `command` with each of the `dialects` added, until one succeeds, and returns its output.
  std::optional<std::string> build(const Words& command, const Words& dialects);
  [[nodiscard]] Launch launch_of(Words words, const Limits& limits) const;

  const Submission& submission_;
  const Workspace& workspace_;
  Heartbeat heartbeat_;
  std::string copy_;  // the file's name in the workspace
  Words built_with_;
  std::string message_;
};

}  // namespace floodfront::practice
