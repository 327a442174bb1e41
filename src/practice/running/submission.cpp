#include "practice/running/submission.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "io/input.hpp"
#include "io/text/words.hpp"
#include "practice/running/java.hpp"

namespace floodfront::practice {
namespace {

namespace fs = std::filesystem;

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

// The `#!` line of a script, or nothing.
std::string interpreter_line(const std::string& program) {
  if (access(program.c_str(), R_OK) != 0) return {};
  Input file = Input::open(program);
  const std::string_view start = file.peek(256).substr(0, 256);
  return std::string(start.starts_with("#!") ? start.substr(0, start.find('\n')) : "");
}

Language language_named_in(std::string_view text) {
  for (const std::string_view word : pieces_of(text, " ")) {
    const std::string_view name = word.substr(word.rfind('/') + 1);
    if (name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py"))
      return Language::kPython;
    if (name == "java" || name == "kotlin" || name == "scala" || name.ends_with(".jar"))
      return Language::kJava;
  }
  return Language::kOther;
}

}  // namespace

Submission read_source(const std::string& path, Language language) {
  constexpr std::size_t kMostBytes = std::size_t{16} << 20;
  Input file = Input::open(path);
  file.decode_text();
  return {.source = path, .text = std::string(file.rest(kMostBytes, "a source file")), .language = language};
}

Language language_of_source(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == "cpp" || extension == "cc" || extension == "cxx" || extension == "c++")
    return Language::kCpp;
  if (extension == "c") return Language::kC;
  if (extension == "java") return Language::kJava;
  return extension == "py" ? Language::kPython : Language::kOther;
}

Language language_of_command(const Words& command) {
  for (const std::string& word : command)
    if (const Language named = language_named_in(word); named != Language::kOther) return named;
  const std::optional<std::string> program = find_program(command.front());
  if (!program) return Language::kOther;
  if (const std::string line = interpreter_line(*program); !line.empty()) return language_named_in(line);
  const bool is_path = command.front().find('/') != std::string::npos;
  return is_path && std::none_of(command.begin() + 1, command.end(), exists) ? Language::kCpp
                                                                             : Language::kOther;
}

Launch launch_of_command(const Submission& submission, const Limits& limits) {
  const std::string& name = submission.command.front();
  const std::optional<std::string> program = find_program(name);
  if (!program) {
    const char* advice = !exists(name)                                  ? ""
                         : language_of_source(name) != Language::kOther ? "; a source file goes before '--'"
                         : access(name.c_str(), X_OK) == 0 && name.find('/') == std::string::npos
                             ? "; put ./ in front of a program in this folder"
                             : "; it is not an executable file";
    throw Error(formatted("cannot find the program {}{}", in_quotes(name), advice));
  }
  Launch launch{
      .words = submission.command, .environment = {{"PYTHONDONTWRITEBYTECODE", "1"}}, .limits = limits};
  launch.words.front() = *program;
  if (submission.language != Language::kJava) return launch;

  launch.limits = jvm_process_limits(limits);
  Words options = jvm_options(limits);
  // The command's own options come later and win, but a JVM refuses to start with -Xms above -Xmx.
  if (std::ranges::any_of(launch.words, [](const std::string& word) { return word.starts_with("-Xms"); }))
    std::erase_if(options, [](const std::string& option) { return option.starts_with("-Xmx"); });
  if (fs::path(name).filename() == "java") {
    launch.words.insert(launch.words.begin() + 1, options.begin(), options.end());
  } else {
    std::string& joined = launch.environment.emplace_back("JDK_JAVA_OPTIONS", "").second;
    for (const std::string& option : options) joined.append(option).push_back(' ');
  }
  return launch;
}

}  // namespace floodfront::practice
