#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "practice/running/compiler.hpp"

namespace floodfront::practice {

/// One build of a submission, with a temporary folder of its own; or its command.
class Program {
 public:
  /// Compiles `source`, unless the submission is a command. Throws Error if a tool or the program is missing.
  Program(const Submission& submission, SourceText source, Heartbeat heartbeat);

  [[nodiscard]] bool is_built() const { return launch_.has_value(); }

  /// For a program that is not built.
  [[nodiscard]] const std::string& compiler_message() const { return compiler_->message(); }

  [[nodiscard]] Run run(std::string_view input, const Limits& limits) const;

  /// The same under the sanitizers, which are compiled in at the first call. Nothing if there are none.
  [[nodiscard]] std::optional<Run> run_sanitized(std::string_view input, const Limits& limits);

 private:
  [[nodiscard]] Run execute(const Launch& launch, std::string_view input) const;

  const Language& language_;
  Heartbeat heartbeat_;
  Workspace workspace_;
  std::optional<Compiler> compiler_;
  std::optional<Launch> launch_;
  std::optional<Words> sanitized_;
};

/// The limits of the process that gives a program `limits`.
[[nodiscard]] Limits process_limits(const Limits& limits, const Language& language);

}  // namespace floodfront::practice
