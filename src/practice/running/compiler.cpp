#include "practice/running/compiler.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"
#include "practice/running/system/system.hpp"
#include "practice/sources/java.hpp"

namespace floodfront::practice {
namespace {

constexpr Limits kCompilerLimits{.seconds = 120, .memory_mb = 4096};

// For compilers other than GCC, which lack the header that most contest programs include.
constexpr std::string_view kStandardHeaders =
    "algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib cstring deque fstream "
    "functional iomanip iostream iterator limits list map memory numeric queue random set sstream stack "
    "string tuple unordered_map unordered_set utility vector";

// Checks the syntax and prints the interpreter's own path, which starts sooner than a version manager's
// wrapper. Python refuses CP949 that is not declared, although it is fine once pasted into a judge's page.
constexpr const char* kPythonCheck = R"(
import os, re, sys, traceback
name = sys.argv[1]
with open(name, "rb") as file:
    source = file.read()
is_utf8 = source.decode("utf-8", "ignore").encode() == source
if not is_utf8 and not re.match(rb"(.*\n)?\s*#.*coding[:=]", source):
    source = source.decode("cp949", "replace").encode()
    with open(name, "wb") as file:
        file.write(source)
try:
    compile(source, name, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.stdout.buffer.write(os.fsencode(sys.executable))
)";

// The first of the `names` that is installed.
std::string need_tool(std::string_view list, const Language& language) {
  const std::vector<std::string_view> names = pieces_of(list, " ");
  for (const std::string_view name : names)
    if (const std::optional<std::string> path = find_program(name)) return *path;
  throw Error(formatted("cannot find {}, which is needed for {}; install it or put it on PATH", names.front(),
                        language.title));
}

std::string program_file(std::string_view stem) {
  return formatted("{}{}", stem, kConventions.program_ending);
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
}

std::size_t errors_in(std::string_view message) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = message.find("error", at)) != std::string::npos; ++at) ++count;
  return count;
}

}  // namespace

Environment environment_in(const Workspace& workspace) {
  // Python then reads and writes UTF-8, as on the judges, whatever the system's encoding is.
  Environment environment{{"PYTHONDONTWRITEBYTECODE", "1"}, {"PYTHONUTF8", "1"}};
  const std::string folder = workspace.make_folder("tmp");
  for (const std::string_view name : pieces_of(kConventions.temporary_variables, " "))
    environment.emplace_back(name, folder);
  return environment;
}

Compiler::Compiler(const Submission& submission, const Workspace& workspace, Heartbeat heartbeat)
    : submission_(submission),
      language_(*submission.language),
      workspace_(workspace),
      heartbeat_(std::move(heartbeat)) {
  // Node tells a module from a script by the extension.
  const std::string own = extension_of(submission.source);
  copy_ =
      formatted("floodfront_source.{}",
                is_listed(own, language_.extensions) ? own : pieces_of(language_.extensions, " ").front());
}

std::optional<Words> Compiler::compile(SourceText source) {
  const std::string_view launcher = language_.runtime == Runtime::kPython ? kConventions.python_launcher : "";
  const std::string tool = need_tool(formatted("{} {}", launcher, language_.compilers), language_);
  Words command{tool};
  for (const std::string_view argument : pieces_of(language_.arguments, " "))
    command.push_back(argument == "SOURCE"     ? copy_
                      : argument == "solution" ? program_file(argument)
                                               : std::string(argument));
  if (language_.is_c_family) command.emplace_back(kConventions.c_argument);
  if (language_.is_c_family) std::ranges::move(prepare_headers(source.prelude), std::back_inserter(command));
  if (language_.runtime == Runtime::kPython) workspace_.write("check_syntax.py", kPythonCheck);
  if (language_.needs_utf8) source.text = utf8::replace_invalid(source.text);
  replace_all(source.text, kStandardInputPath, kConventions.input_path);
  replace_all(source.text, kStandardOutputPath, kConventions.output_path);
  std::string public_class;
  std::string_view dialects = language_.dialects;
  if (language_.name == "java") {
    public_class = hide_public_classes(source.text);
    workspace_.make_folder("classes");
    // Some versions of javac only complain of bytes that are not in the encoding, and go on.
    dialects = utf8::is_valid(source.text) ? dialects.substr(0, dialects.find(' '))
                                           : dialects.substr(dialects.find(' '));
  }
  const std::string copy = workspace_.write(copy_, source.text);
  const std::optional<std::string> output = build(command, dialects);
  if (!output) return std::nullopt;
  switch (language_.runtime) {
    case Runtime::kJvm:
      return jvm_command(tool, public_class);
    case Runtime::kPython:
      return Words{find_program(*output).value_or(tool), copy};
    case Runtime::kNode:
      return Words{tool, copy};
    default:
      return Words{workspace_.path(program_file("solution"))};
  }
}

Words Compiler::prepare_headers(const std::string& prelude) const {
  std::string includes;
  for (const std::string_view header : pieces_of(kStandardHeaders, " "))
    includes += formatted("#include <{}>\n", header);
  workspace_.make_folder("include/bits");
  workspace_.write("include/bits/stdc++.h", includes);
  // These lie beside the copy, and so are found before those beside the source.
  for (const std::string_view header : pieces_of(kProjectHeaders, " "))
    workspace_.write(header, "#error the judge has no such file\n");
  Words arguments{"-iquote", name_of_path(path_named(full_name(submission_.source)).parent_path())};
  if (!prelude.empty())
    arguments.insert(arguments.end(), {"-include", workspace_.write("include/prelude.h", prelude)});
  return arguments;
}

std::optional<Words> Compiler::jvm_command(const std::string& compiler, const std::string& public_class) {
  // An older `java` from another installation could not load the classes.
  const std::optional<std::string> beside =
      find_program(name_of_path(path_named(resolved(compiler)).replace_filename("java")));
  // The other collectors spend CPU time on every core.
  Words words{beside ? *beside : need_tool("java", language_), "-XX:+UseSerialGC"};
  if (status_of(workspace_.path("solution.jar"))) {
    words.insert(words.end(), {"-jar", "../solution.jar"});
  } else if (const auto main_class = find_main_class(workspace_.path("classes"), public_class)) {
    words.insert(words.end(), {"-cp", "../classes", *main_class});
  } else {
    message_ = formatted("{}: no class has the method 'public static void main(String[] args)'\n",
                         submission_.source);
    return std::nullopt;
  }
  return words;
}

std::optional<Words> Compiler::compile_sanitized() {
  if (!language_.is_c_family) return std::nullopt;
  Words command = built_with_;
  std::erase(command, "-O2");
  *std::ranges::find(command, program_file("solution")) = program_file("sanitized");
  command.insert(command.end(), {"-g1", "-fno-omit-frame-pointer", "-fno-sanitize-recover=all"});
  if (!build(command, "-fsanitize=address,undefined")) return std::nullopt;
  return Words{workspace_.path(program_file("sanitized"))};
}

std::optional<std::string> Compiler::build(const Words& command, std::string_view dialects) {
  std::size_t fewest_errors = std::numeric_limits<std::size_t>::max();
  for (const std::string_view dialect : dialects.empty() ? std::vector{dialects} : pieces_of(dialects, " ")) {
    Launch launch = launch_of(command);
    if (!dialect.empty()) launch.words.emplace_back(dialect);
    launch.folder = workspace_.folder();
    launch.limits = kCompilerLimits;
    const Run run = run_process(launch, workspace_.write("stdin", ""), heartbeat_);
    if (run.usage.succeeded()) {
      built_with_ = launch.words;
      return run.output;
    }
    if (run.usage.ending != Ending::kExited) {
      message_ = with_own_path(run.errors) + "the compiler crashed, or took too much time or memory\n";
      break;
    }
    // The dialect with the fewest errors is the one that the author meant.
    if (const std::size_t errors = errors_in(run.errors); errors < fewest_errors) {
      fewest_errors = errors;
      message_ = with_own_path(run.errors + run.output);
    }
  }
  return std::nullopt;
}

Launch Compiler::launch_of(Words words) const {
  Launch launch{std::move(words), workspace_.make_folder("run"), environment_in(workspace_)};
  // A JVM takes the encoding of file names, and so of class names, from the locale.
  if (language_.runtime == Runtime::kJvm) launch.environment.emplace_back("LC_ALL", "C.UTF-8");
  // The messages of compilers and of the C library are searched for English words.
  launch.environment.emplace_back("LANGUAGE", "en");
  return launch;
}

std::string Compiler::with_own_path(std::string text) const {
  replace_all(text, workspace_.path(copy_), copy_);
  replace_all(text, "./" + copy_, copy_);
  replace_all(text, copy_, submission_.source);
  return text;
}

}  // namespace floodfront::practice
