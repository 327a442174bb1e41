#include "practice/running/submission.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/input.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"
#include "practice/running/system/system.hpp"

namespace floodfront::practice {
namespace {

bool exists(const std::string& path) { return status_of(path).has_value(); }

// The first word of a command, with "./" in front if the system's shell would run it from the current folder.
std::string program_word(const Words& command) {
  const std::string& name = command.front();
  const bool is_here =
      kConventions.runs_from_current_folder && !has_separator(name) && find_program("./" + name);
  return is_here ? "./" + name : name;
}

// The `#!` line of a script, or nothing.
std::string interpreter_line(const std::string& program) {
  if (!SystemFile(program, SystemFile::Access::kRead).is_open()) return {};
  Input file = Input::open(program);
  const std::string_view start = file.peek(256).substr(0, 256);
  return std::string(start.starts_with("#!") ? start.substr(0, start.find('\n')) : "");
}

const Language& language_named_in(std::string_view text) {
  for (const std::string_view word : pieces_of(text, " ")) {
    std::string name = lower_case(last_part_of(word));
    if (name.ends_with(kConventions.program_ending))
      name.resize(name.size() - kConventions.program_ending.size());
    if (name == "py" || name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py"))
      return language_named("python");
    if (name == "java" || name == "kotlin" || name == "scala" || name.ends_with(".jar"))
      return language_named("java");
  }
  return kOtherLanguage;
}

}  // namespace

Submission read_source(const std::string& path, const Language& language) {
  constexpr std::size_t kMostBytes = std::size_t{16} << 20;
  Input file = Input::open(path);
  file.decode_text();
  // Compilers take a lone CR for a line end too, and so must whatever names a line.
  std::string text(file.rest(kMostBytes, "a source file"));
  for (std::size_t at = 0; (at = text.find('\r', at)) != std::string::npos; ++at)
    if (text[at + 1] != '\n') text[at] = '\n';
  return {.source = path, .text = std::move(text), .language = &language};
}

const Language& language_of_command(const Words& command) {
  for (const std::string& word : command)
    if (const Language& named = language_named_in(word); &named != &kOtherLanguage) return named;
  const std::string first = program_word(command);
  const std::optional<std::string> program = find_program(first);
  if (!program) return kOtherLanguage;
  if (const std::string line = interpreter_line(*program); !line.empty()) return language_named_in(line);
  return has_separator(first) && std::none_of(command.begin() + 1, command.end(), exists)
             ? language_named("c++")
             : kOtherLanguage;
}

Words located(Words command) {
  const std::string& name = command.front();
  const std::optional<std::string> program = find_program(program_word(command));
  if (!program) {
    const char* advice = !exists(name)                            ? ""
                         : can_be_built(language_of_source(name)) ? "; a source file goes before '--'"
                         : is_executable(name) && !has_separator(name)
                             ? "; put ./ in front of a program in this folder"
                             : "; it is not an executable file";
    throw Error(formatted("cannot find the program {}{}", in_quotes(name), advice));
  }
  command.front() = *program;
  return command;
}

}  // namespace floodfront::practice
