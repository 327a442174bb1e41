#include "cli/options/check_settings.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <random>

#include "cli/console.hpp"
#include "cli/options/folders.hpp"
#include "cli/system.hpp"
#include "io/text/words.hpp"
#include "practice/suite.hpp"

namespace floodfront::cli {
namespace {

using namespace practice;

bool is_folder(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::is_directory(path, unknown);
}

// ".cpp, .c, .java" and so on.
std::string known_extensions() {
  std::string list;
  for (const Language& language : kLanguages)
    if (can_be_built(language))
      list += formatted("{}.{}", list.empty() ? "" : ", ", pieces_of(language.extensions, " ").front());
  return list.replace(list.rfind(','), 1, " or");
}

void add_sources(const CheckSettings& settings, const std::string& path, const Warn& refuse,
                 std::vector<std::string>& found) {
  try {
    if (is_folder(path)) {
      for (const std::string& entry : entries_of(path)) add_sources(settings, entry, refuse, found);
    } else if (std::error_code unknown;
               can_be_built(settings.language_of(path)) || !std::filesystem::exists(path, unknown)) {
      // Reading a file that is not there will say so.
      found.push_back(path);
    } else {
      const Text note{"skipped, since it is no source file", "소스 파일이 아니어서 건너뜁니다"};
      report_warning(Error({.file = path}, note.in(settings.locale)));
    }
  } catch (const Error& error) {
    refuse(error);
  }
}

}  // namespace

Locale system_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') continue;
    const std::string name = lower_case(value);
    // The report is in UTF-8, which a terminal in EUC-KR would garble.
    const bool korean =
        name.substr(0, name.find_first_of("_-.@")) == "ko" && name.find("euc") == std::string::npos;
    return korean ? Locale::kKorean : Locale::kEnglish;
  }
  return is_set_to_korean() ? Locale::kKorean : Locale::kEnglish;
}

bool CheckSettings::is_class() const {
  return csv || sources.size() > 1 || std::ranges::any_of(sources, is_folder);
}

Submission CheckSettings::only_submission() const {
  if (sources.empty())
    return {.command = command, .language = language != nullptr ? language : &language_of_command(command)};
  const Language& used = language_of(sources.front());
  if (!can_be_built(used))
    throw Error({.file = sources.front()},
                formatted("expected a {} file; give {}a command that runs it after '--'", known_extensions(),
                          language == nullptr ? "--language, or " : ""));
  return read_source(sources.front(), used);
}

std::vector<std::string> CheckSettings::find_sources(const Warn& refuse) const {
  std::vector<std::string> found;
  for (const std::string& path : sources) add_sources(*this, path, refuse, found);
  return found;
}

const Language& CheckSettings::language_of(const std::string& source) const {
  const bool is_named = std::ranges::find(sources, source) != sources.end();
  return is_named && language != nullptr && can_be_built(*language) ? *language : language_of_source(source);
}

CheckOptions CheckSettings::shared_options() const {
  if (!game) throw Error("expected a game, clicks or expand; see 'floodfront check --help'");
  const bool clicks = game == GameKind::kClicks;
  const Judge& chosen = judge != nullptr ? *judge : *std::ranges::find(kJudges, *game, &Judge::game);
  if (chosen.game != game)
    throw Error(formatted("--judge: expected {}, found {}",
                          clicks ? "swea|kickstart for clicks" : "boj|codeforces for expand",
                          in_quotes(chosen.name)));
  CheckOptions options{.judge = chosen,
                       .either_form = clicks && judge == nullptr,
                       .seed = seed ? *seed : std::random_device()() % 1'000'000,
                       .random_tests = tests.value_or(kRandomCycle)};
  for (const std::string& path : inputs) {
    Input file = Input::open(path);
    std::ranges::move(problem_of(chosen)->tests_in(file, report_warning),
                      std::back_inserter(options.own_tests));
  }
  return options;
}

CheckOptions CheckSettings::options_for(const Language& used, CheckOptions shared) const {
  constexpr double kMostSeconds = 1e6;
  const Limits limits = limits_for(shared.judge, used);
  shared.limits = {.seconds = std::min(seconds.value_or(limits.seconds), kMostSeconds),
                   .memory_mb = memory_mb.value_or(limits.memory_mb),
                   .stack_mb = stack_mb.value_or(limits.stack_mb)};
  if (!seconds) shared.stated_seconds = stated_seconds(shared.judge, used);
  return shared;
}

}  // namespace floodfront::cli
