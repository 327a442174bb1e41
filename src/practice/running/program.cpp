#include "practice/running/program.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"
#include "practice/running/system/system.hpp"

namespace floodfront::practice {
namespace {

// Python runs this before any program. The limit leaves a few calls for each cell of the largest grid.
constexpr std::string_view kDeepPython = R"(
import sys, threading
sys.setrecursionlimit(3_000_000)
sys.setrecursionlimit = lambda limit: None
threading.stack_size = lambda size=0: 0
)";

std::string program_stem(const Launch& launch) {
  return lower_case(name_of_path(path_named(launch.words.front()).stem()));
}

void add_jvm_options(Launch& launch, const Limits& limits) {
  constexpr std::int64_t kLargestStackMb = 1024;  // that a JVM accepts
  Words options{formatted("-Xss{}m", std::min(limits.stack_mb, kLargestStackMb)), "-XX:-UsePerfData",
                "-DONLINE_JUDGE=true"};
  // A command's own options come later and win, but a JVM refuses to start with -Xms above -Xmx.
  if (std::ranges::none_of(launch.words, [](const std::string& word) { return word.starts_with("-Xms"); }))
    options.push_back(formatted("-Xmx{}m", limits.memory_mb));
  if (program_stem(launch) == "java") {
    launch.words.insert(launch.words.begin() + 1, options.begin(), options.end());
  } else {
    std::string& joined = launch.environment.emplace_back("JDK_JAVA_OPTIONS", "").second;
    for (const std::string& option : options) joined.append(option).push_back(' ');
  }
}

// Node has a limit of its own, in KB.
void add_node_options(Launch& launch, const Limits& limits) {
  if (program_stem(launch).starts_with("node"))
    launch.words.insert(launch.words.begin() + 1, formatted("--stack-size={}", limits.stack_mb * 1024));
}

void lift_recursion_limit(Launch& launch, const Workspace& workspace) {
  const std::string folder = workspace.make_folder("site");
  workspace.write("site/sitecustomize.py", kDeepPython);
  const char* path = std::getenv("PYTHONPATH");
  launch.environment.emplace_back("PYTHONPATH",
                                  path != nullptr ? folder + kConventions.list_separator + path : folder);
}

}  // namespace

Program::Program(const Submission& submission, SourceText source, Heartbeat heartbeat)
    : language_(*submission.language), heartbeat_(std::move(heartbeat)) {
  if (submission.source.empty()) {
    launch_ = {.words = located(submission.command), .environment = environment_in(workspace_)};
  } else if (auto words = compiler_.emplace(submission, workspace_, heartbeat_).compile(std::move(source))) {
    launch_ = compiler_->launch_of(*std::move(words));
  }
}

Run Program::run(std::string_view input, const Limits& limits) const {
  Launch launch = *launch_;
  launch.limits = process_limits(limits, language_);
  if (language_.runtime == Runtime::kMachine) arrange_stack(launch, workspace_);
  if (language_.runtime == Runtime::kJvm) add_jvm_options(launch, limits);
  if (language_.runtime == Runtime::kNode) add_node_options(launch, limits);
  if (language_.runtime == Runtime::kPython && limits.lifts_recursion_limit)
    lift_recursion_limit(launch, workspace_);
  return execute(launch, input);
}

std::optional<Run> Program::run_sanitized(std::string_view input, const Limits& limits) {
  if (compiler_ && !sanitized_) sanitized_ = compiler_->compile_sanitized();
  if (!sanitized_) return std::nullopt;
  Launch launch = compiler_->launch_of(*sanitized_);
  // The checks cost memory and stack, neither of which is judged here.
  launch.limits = {.seconds = limits.seconds, .memory_mb = 2 * limits.memory_mb + 1024, .stack_mb = 256};
  launch.environment.emplace_back("ASAN_OPTIONS", "detect_leaks=0:alloc_dealloc_mismatch=0:color=never");
  launch.environment.emplace_back("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
  return execute(launch, input);
}

Run Program::execute(const Launch& launch, std::string_view input) const {
  Run run = run_process(launch, workspace_.write("stdin", input), heartbeat_);
  if (compiler_) run.errors = compiler_->with_own_path(std::move(run.errors));
  return run;
}

Limits process_limits(const Limits& limits, const Language& language) {
  // Garbage may fill the whole heap, and the JVM's own code and tables come on top of it.
  constexpr std::int64_t kJvmOverheadMb = 192;
  // The interpreter's own frames lie beyond those that it counts.
  constexpr std::int64_t kNodeStackOverheadMb = 1;
  Limits process = limits;
  if (language.runtime == Runtime::kJvm)
    process = {.seconds = limits.seconds, .memory_mb = limits.memory_mb + kJvmOverheadMb};
  if (language.runtime == Runtime::kNode) process.stack_mb += kNodeStackOverheadMb;
  return process;
}

}  // namespace floodfront::practice
