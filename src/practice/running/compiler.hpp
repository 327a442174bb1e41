#pragma once

#include <optional>
#include <string>

#include "practice/running/submission.hpp"
#include "practice/running/workspace.hpp"
#include "practice/sources/slips.hpp"

namespace floodfront::practice {

/// What every program gets, so that its temporary files stay in the workspace.
[[nodiscard]] Environment environment_in(const Workspace& workspace);

/// Builds a copy of a source file in the workspace, as the table of languages says.
class Compiler {
 public:
  Compiler(const Submission& submission, const Workspace& workspace, Heartbeat heartbeat);

  /// The command that runs the program; or nothing, and `message` says why. Throws Error if the compiler is
  /// missing.
  [[nodiscard]] std::optional<Words> compile(SourceText source);
  [[nodiscard]] const std::string& message() const { return message_; }

  /// The same program under AddressSanitizer and UndefinedBehaviorSanitizer, after `compile` has succeeded.
  /// Nothing for other languages than C and C++, or if the compiler lacks them.
  [[nodiscard]] std::optional<Words> compile_sanitized();

  /// In an empty folder, as on a judge.
  [[nodiscard]] Launch launch_of(Words words) const;

  /// `text` with the user's path wherever it names the copy.
  [[nodiscard]] std::string with_own_path(std::string text) const;

 private:
  /// Writes the headers, and returns the arguments that find them.
  Words prepare_headers(const std::string& prelude) const;
  std::optional<Words> jvm_command(const std::string& compiler, const std::string& public_class);

  /// Runs `command` with each of the `dialects` added, until one succeeds, and returns its output.
  std::optional<std::string> build(const Words& command, std::string_view dialects);

  const Submission& submission_;
  const Language& language_;
  const Workspace& workspace_;
  Heartbeat heartbeat_;
  std::string copy_;  // the file's name in the workspace
  Words built_with_;
  std::string message_;
};

}  // namespace floodfront::practice
