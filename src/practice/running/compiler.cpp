#include "practice/running/compiler.hpp"

#include <utf8/checked.h>

#include <filesystem>
#include <limits>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "practice/running/java.hpp"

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
import re, sys, traceback
name, is_utf8 = sys.argv[1:]
with open(name, "rb") as file:
    source = file.read()
if is_utf8 == "false" and not re.match(rb"(.*\n)?\s*#.*coding[:=]", source):
    source = source.decode("cp949", "replace").encode()
    with open(name, "wb") as file:
        file.write(source)
try:
    compile(source, name, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
print(sys.executable, end="")
)";

// The first of the `names` that is installed.
std::string need_tool(std::initializer_list<std::string_view> names, std::string_view language) {
  for (const std::string_view name : names)
    if (const std::optional<std::string> path = find_program(name)) return *path;
  throw Error(formatted("cannot find {}, which is needed for {}; install it or put it on PATH",
                        *names.begin(), language));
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

Compiler::Compiler(const Submission& submission, const Workspace& workspace, Heartbeat heartbeat)
    : submission_(submission), workspace_(workspace), heartbeat_(std::move(heartbeat)) {
  constexpr std::array kExtensions{"cpp", "c", "java", "py"};
  copy_ = formatted("floodfront_source.{}", kExtensions.at(static_cast<std::size_t>(submission.language)));
}

std::optional<Launch> Compiler::compile(const Limits& limits) {
  if (submission_.language == Language::kJava) return compile_java(limits);
  return submission_.language == Language::kPython ? compile_python(limits) : compile_native(limits);
}

std::optional<Launch> Compiler::compile_native(const Limits& limits) {
  const bool cpp = submission_.language == Language::kCpp;
  const std::string compiler =
      cpp ? need_tool({"g++", "clang++", "c++"}, "C++") : need_tool({"gcc", "clang", "cc"}, "C");
  std::string includes;
  for (const std::string_view header : pieces_of(kStandardHeaders, " "))
    includes += formatted("#include <{}>\n", header);
  workspace_.make_folder("bits");
  workspace_.write("bits/stdc++.h", includes);
  workspace_.write(copy_, submission_.text);
  const std::string home = std::filesystem::absolute(submission_.source).parent_path();
  // The judges offer several standards, and a program may be right under one of them only.
  const Words standards = cpp ? Words{"-std=gnu++17", "-std=gnu++20", "-std=gnu++14", "-std=gnu++11"}
                              : Words{"-std=gnu11", "-std=gnu2x"};
  if (!build({compiler, copy_, "-o", "solution", "-O2", "-w", "-DONLINE_JUDGE", "-iquote", home, "-idirafter",
              ".", "-pthread", "-lm"},
             standards))
    return std::nullopt;
  return launch_of({workspace_.path("solution")}, limits);
}

std::optional<Launch> Compiler::compile_sanitized(const Limits& limits) {
  if (!is_native(submission_.language)) return std::nullopt;
  Words command = built_with_;
  std::erase(command, "-O2");
  command.insert(command.end(), {"-g1", "-fno-omit-frame-pointer", "-fno-sanitize-recover=all"});
  if (!build(command, {"-fsanitize=address,undefined"})) return std::nullopt;
  // The checks cost time, memory and stack, none of which is judged here.
  Launch launch =
      launch_of({workspace_.path("solution")},
                {.seconds = 5 * limits.seconds, .memory_mb = 2 * limits.memory_mb + 1024, .stack_mb = 256});
  launch.environment.emplace_back("ASAN_OPTIONS", "detect_leaks=0:alloc_dealloc_mismatch=0:color=never");
  launch.environment.emplace_back("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
  return launch;
}

std::optional<Launch> Compiler::compile_java(const Limits& limits) {
  const std::string javac = need_tool({"javac"}, "Java");
  // An older `java` from another installation could not load the classes.
  const std::string beside = std::filesystem::canonical(javac).replace_filename("java");
  const std::string java = find_program(beside) ? beside : need_tool({"java"}, "Java");
  std::string text = submission_.text;
  const std::string public_class = hide_public_classes(text);
  workspace_.write(copy_, text);
  const std::string classes = workspace_.make_folder("classes");
  if (!build({javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-proc:none", "-cp",
              "classes", "-d", "classes", copy_, "-encoding"},
             utf8::is_valid(text.begin(), text.end()) ? Words{"UTF-8"} : Words{"MS949", "ISO-8859-1"}))
    return std::nullopt;
  const std::optional<std::string> main_class = find_main_class(classes, public_class);
  if (!main_class) {
    message_ = formatted("{}: no class has the method 'public static void main(String[] args)'\n",
                         submission_.source);
    return std::nullopt;
  }
  Words words = jvm_options(limits);
  words.insert(words.begin(), java);
  // The other collectors spend CPU time on every core.
  words.insert(words.end(), {"-XX:+UseSerialGC", "-cp", "../classes", *main_class});
  return launch_of(std::move(words), jvm_process_limits(limits));
}

std::optional<Launch> Compiler::compile_python(const Limits& limits) {
  const std::string python = need_tool({"python3", "python"}, "Python");
  const std::string copy = workspace_.write(copy_, submission_.text);
  const auto interpreter =
      build({python, "-c", kPythonCheck, copy_},
            {utf8::is_valid(submission_.text.begin(), submission_.text.end()) ? "true" : "false"});
  if (!interpreter) return std::nullopt;
  return launch_of({find_program(*interpreter).value_or(python), copy}, limits);
}

std::optional<std::string> Compiler::build(const Words& command, const Words& dialects) {
  std::size_t fewest_errors = std::numeric_limits<std::size_t>::max();
  for (const std::string& dialect : dialects) {
    Launch launch = launch_of(command, kCompilerLimits);
    launch.words.push_back(dialect);
    launch.folder = workspace_.folder();
    const Run run = run_process(launch, "/dev/null", heartbeat_);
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

Launch Compiler::launch_of(Words words, const Limits& limits) const {
  Launch launch{
      std::move(words), workspace_.make_folder("run"), {{"TMPDIR", workspace_.make_folder("tmp")}}, limits};
  // A JVM takes the encoding of file names, and so of class names, from the locale.
  if (submission_.language == Language::kJava) launch.environment.emplace_back("LC_ALL", "C.UTF-8");
  return launch;
}

std::string Compiler::with_own_path(std::string text) const {
  replace_all(text, workspace_.path(copy_), copy_);
  replace_all(text, copy_, submission_.source);
  return text;
}

}  // namespace floodfront::practice
