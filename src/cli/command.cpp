#include "cli/command.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "floodfront/runtime.hpp"
#include "io/text/numbers.hpp"

namespace floodfront::cli {

Option flag(std::string names, bool& target, std::string help) {
  return {std::move(names), "", std::move(help), [&target](const std::string&) { target = true; }};
}

std::string not_empty(std::string value) {
  if (value.empty()) throw Error("expected a value, found nothing");
  return value;
}

Option text_option(std::string names, std::string value_name, std::string& target, std::string help) {
  return {std::move(names), std::move(value_name), std::move(help),
          [&target](const std::string& value) { target = not_empty(value); }};
}

Option positional_list(std::string name, std::vector<std::string>& target, std::string help) {
  return {std::move(name), "", std::move(help),
          [&target](const std::string& value) { target.push_back(value); }, true};
}

Option seconds_option(std::string names, std::optional<double>& target, std::string help) {
  const auto take = [&target](const std::string& value) {
    target = parse_decimal(value);
    if (target <= 0)
      throw Error(formatted("expected a number of seconds above 0, found {}", in_quotes(value)));
  };
  return {std::move(names), "S", std::move(help), take};
}

Option word_option(std::string names, std::vector<std::string> words, std::function<void(std::size_t)> choose,
                   std::string help) {
  std::string listed;
  for (const std::string& word : words) listed += (listed.empty() ? "" : "|") + word;
  auto take = [listed, words = std::move(words), choose = std::move(choose)](const std::string& value) {
    const auto found = std::ranges::find(words, lower_case(value));
    if (found == words.end()) throw Error(formatted("expected {}, found {}", listed, in_quotes(value)));
    choose(static_cast<std::size_t>(found - words.begin()));
  };
  return {std::move(names), listed, std::move(help), std::move(take)};
}

Option threads_option(int& target) {
  return integer_option("--threads", target, 1, kMaxThreads, "Use at most N threads (default: all cores)");
}

Option csv_option(bool& target) {
  return flag("--csv", target, "Print CSV that is safe to open in a spreadsheet");
}

Option json_option(bool& target) { return flag("--json", target, "Print JSON, one object a line"); }

}  // namespace floodfront::cli
