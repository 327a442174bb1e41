#pragma once

#include "practice/tester.hpp"

namespace floodfront::practice {

/// A submission, and the slips that have been set aside for it so far. Something counts as a slip only once
/// the program has been seen to fail with it and to get further without it.
class Mender {
 public:
  /// Builds the submission; if it must, without Visual Studio's extras.
  explicit Mender(Tester& tester);

  [[nodiscard]] Program& program() { return *program_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }

  /// The compiler's message, if the file does not compile as it is.
  [[nodiscard]] const std::optional<std::string>& refusal() const { return refusal_; }

  /// Whether the program names its standard input by a path, or has been mended to.
  [[nodiscard]] bool opens_its_input() const;

  /// Runs a test with the slips set aside. A wrong form that has been set aside passes.
  [[nodiscard]] TestRun try_test(const Test& test);

  /// Sets aside a slip that explains the `failed` run. False if there is none.
  bool set_aside(const TestRun& failed);

  /// Leaves the source as it is from now on, which saves a build for each further failure.
  void stop_rebuilding() { suspects_.clear(); }

  /// What to say of the slips, and the run that shows the first, once `algorithm` is known. For a stack it
  /// looks for the smallest grid that overflows it.
  void describe(CheckReport& report);

 private:
  /// Null if no such build succeeds.
  std::unique_ptr<Program> build_without_suspects();
  bool set_aside_suspects(const TestRun& failed);
  bool set_aside_stack(const TestRun& failed);
  SlipNote describe_stack(bool answers_are_right);

  Tester& tester_;
  Limits limits_;
  std::vector<Slip> mended_;
  std::vector<Slip> suspects_;
  std::unique_ptr<Program> program_;
  std::optional<std::string> refusal_;
  std::optional<TestRun> held_back_;  // by a suspect
  std::optional<TestRun> wrong_form_;
  std::optional<TestRun> overflow_;
  std::int64_t passes_ = 0;
};

}  // namespace floodfront::practice
