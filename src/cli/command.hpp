// What a subcommand declares about itself. Only arguments.cpp sees CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/text/words.hpp"

namespace floodfront::cli {

/// The exit status. The larger of two outranks the smaller.
enum class Status { kDone = 0, kIncomplete = 1, kFailed = 2 };

struct Option {
  /// "--owners", "-o,--output", or "INPUT" for a positional argument.
  std::string names;
  /// What the help calls the value, such as "FILE". Empty for a flag and for a positional argument.
  std::string value_name{};
  std::string help{};
  /// Takes each value in turn (an empty one for a flag). An Error gets the option's name in front.
  std::function<void(const std::string& value)> take{};
  bool repeats = false;
  /// The heading that the help lists it under.
  std::string group = "Options";
};

struct Command {
  std::vector<Option> options{};
  /// The end of the help: lines of example commands.
  std::string examples{};
  /// If set, takes the words after `--`. Otherwise they are positional arguments.
  std::function<void(const std::vector<std::string>& words)> take_trailing{};
  /// Runs once every option is taken. It owns whatever the options write to.
  std::function<Status()> run{};
};

[[nodiscard]] Option flag(std::string names, bool& target, std::string help);

/// Throws Error if `value` is empty.
[[nodiscard]] std::string not_empty(std::string value);

[[nodiscard]] Option text_option(std::string names, std::string value_name, std::string& target,
                                 std::string help);

/// A positional argument that may be given any number of times.
[[nodiscard]] Option positional_list(std::string name, std::vector<std::string>& target, std::string help);

/// A whole decimal number from `least` to `most`, into an integer or an optional one that holds them all.
template <class Target>
[[nodiscard]] Option integer_option(std::string names, Target& target, std::int64_t least, std::int64_t most,
                                    std::string help, const char* value_name = "N") {
  return {std::move(names), value_name, std::move(help), [&target, least, most](const std::string& value) {
            target = static_cast<Target>(integer_between(value, least, most, "a whole number"));
          }};
}

/// A finite number of seconds above 0, fractions too.
[[nodiscard]] Option seconds_option(std::string names, std::optional<double>& target, std::string help);

/// One of a list of words, in any letter case. `choose` gets the word's index.
[[nodiscard]] Option word_option(std::string names, std::vector<std::string> words,
                                 std::function<void(std::size_t index)> choose, std::string help);

/// One of a list of words, each of which stands for a value of the target.
template <class Target>
[[nodiscard]] Option choice_option(std::string names, Target& target,
                                   std::vector<std::pair<std::string, std::type_identity_t<Target>>> choices,
                                   std::string help) {
  std::vector<std::string> words;
  words.reserve(choices.size());
  for (const auto& choice : choices) words.push_back(choice.first);
  return word_option(
      std::move(names), std::move(words),
      [&target, choices = std::move(choices)](std::size_t index) { target = choices[index].second; },
      std::move(help));
}

/// `--threads`, `--json` and `--csv`, worded the same in every subcommand.
[[nodiscard]] Option threads_option(int& target);
[[nodiscard]] Option json_option(bool& target);
[[nodiscard]] Option csv_option(bool& target);

/// Hands `words` to the options of `command`. Returns false if they asked for the help, which is then
/// printed. Throws Error for bad usage.
[[nodiscard]] bool take_arguments(const Command& command, std::string_view name, std::string_view summary,
                                  std::span<const std::string> words);

// One file each.
[[nodiscard]] Command clicks_command();
[[nodiscard]] Command expand_command();
[[nodiscard]] Command grow_command();
[[nodiscard]] Command analyze_command();
[[nodiscard]] Command review_command();
[[nodiscard]] Command sample_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command show_command();

}  // namespace floodfront::cli
