#include "cli/command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

// CLI11 splits a word such as "[a,b]" into a list, which would misread a file of that name. A zero byte,
// which no argument can hold, hides the closing bracket from it.
std::string shielded(const std::string& word) { return word.ends_with(']') ? word + '\0' : word; }
std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

void declare(CLI::App& parser, const Option& option) {
  const auto take = [&option](const std::string& value) {
    try {
      option.take(unshielded(value));
    } catch (const Error& error) {
      if (!error.place().file.empty()) throw;
      throw Error(formatted("{}: {}", option.names.substr(option.names.rfind(',') + 1), error.cause()));
    }
  };
  const bool positional = !option.names.starts_with('-');
  if (!positional && option.value_name.empty()) {
    parser.add_flag_callback(
              option.names, [take] { take(""); }, option.help)
        ->disable_flag_override()
        ->group(option.group);
    return;
  }
  // Values stay text until `take`: CLI11 itself would read 010 as eight.
  const auto take_all = [take](const CLI::results_t& values) {
    std::ranges::for_each(values, take);
    return true;
  };
  CLI::Option* declared = parser.add_option(option.names, take_all, option.help);
  declared->option_text(positional ? " " : option.value_name)->group(option.group);
  if (option.repeats) declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.repeats && positional)
    declared->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
}

}  // namespace

bool take_arguments(const Command& command, std::string_view name, std::string_view summary,
                    std::span<const std::string> words) {
  CLI::App parser(std::string(summary), formatted("floodfront {}", name));
  parser.allow_windows_style_options(false);  // "/maps/a.png" is a name on Windows too
  parser.set_help_flag("-h,--help", "Print this help");
  parser.footer("Examples:\n" + command.examples);
  for (const Option& option : command.options) declare(parser, option);

  const auto end = command.take_trailing ? std::ranges::find(words, "--") : words.end();
  if (end != words.end()) command.take_trailing({end + 1, words.end()});
  std::vector<std::string> last_first;
  std::transform(std::make_reverse_iterator(end), words.rend(), std::back_inserter(last_first), shielded);
  try {
    parser.parse(last_first);
  } catch (const CLI::CallForHelp&) {
    const std::string help = parser.help();
    print(help.substr(0, help.find_last_not_of('\n') + 1) + '\n');
    return false;
  } catch (const CLI::ParseError& error) {
    const std::string cause = printable(error.what());
    throw Error(
        formatted("{}{}; see 'floodfront {} --help'", lower_case(cause.substr(0, 1)), cause.substr(1), name));
  }
  return true;
}

}  // namespace floodfront::cli
