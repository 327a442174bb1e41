#include "practice/running/system/supervisor_posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <csignal>

#include "practice/running/system/descendants_posix.hpp"

namespace floodfront::practice {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::chrono::nanoseconds kSampleEvery = 50ms;

#ifdef __APPLE__
constexpr std::int64_t kMaxRssUnit = 1;
#else
constexpr std::int64_t kMaxRssUnit = 1024;
#endif

Usage usage_of(int who) {
  rusage used{};
  getrusage(who, &used);
  return {.seconds = static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                     static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6,
          .peak_bytes = used.ru_maxrss * kMaxRssUnit};
}

void set_limit(int resource, std::int64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
  setrlimit(resource, &limit);
}

template <class Value>
void send(int pipe, const Value& value) {
  if (write(pipe, &value, sizeof value) < 0) _exit(1);
}

// Sends its own peak memory down `notes`, and then errno if the program does not start.
[[noreturn]] void become_program(const Launch& launch, const SupervisorFiles& files, int notes) {
  setsid();
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  for (int number = 0; number < 3; ++number) dup2(files.standard[number], number);
  for (const int signal_number : {SIGPIPE, SIGXFSZ}) std::signal(signal_number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_CPU, std::llround(std::ceil(launch.limits.seconds)) + 1);  // for systems without /proc
  for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
  Words words = launch.words;
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  send(notes, usage_of(RUSAGE_SELF).peak_bytes);
  if (launch.limits.stack_mb > 0) set_limit(RLIMIT_STACK, launch.limits.stack_mb << 20);
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) execv(arguments[0], arguments.data());
  send(notes, errno);
  _exit(1);
}

extern "C" void wake_up(int /*signal_number*/) {}

class Supervisor {
 public:
  Supervisor(const Launch& launch, const SupervisorFiles& files) : launch_(launch), files_(files) {}

  SupervisorReport run() {
    if (const int error = start(); error != 0) return {.start_error = error};
    watch();
    kill_all();
    const Usage total = usage_of(RUSAGE_CHILDREN);
    usage_.seconds = total.seconds;
    // The system's figure for the peak includes the copy of floodfront that the program replaced.
    constexpr std::int64_t kSlack = 1 << 20;
    if (total.peak_bytes > inherited_bytes_ + kSlack) usage_.peak_bytes = total.peak_bytes;
    return {.usage = usage_};
  }

 private:
  int start() {
    std::array<int, 2> notes{};
    if (pipe(notes.data()) != 0) return errno;
    const int writing = fcntl(notes[1], F_DUPFD_CLOEXEC, 3);
    close(notes[1]);
    fcntl(notes[0], F_SETFD, FD_CLOEXEC);
    program_ = fork();
    if (program_ < 0) return errno;
    if (program_ == 0) become_program(launch_, files_, writing);
    close(writing);
    int error = 0;
    if (read(notes[0], &inherited_bytes_, sizeof inherited_bytes_) <= 0) return ECHILD;
    if (read(notes[0], &error, sizeof error) > 0) waitpid(program_, nullptr, 0);
    return error;
  }

  // Returns when the program has ended, has passed a limit or is no longer wanted.
  void watch() {
    // The backstop counts only the time in which the program does not want a core, so that a busy machine
    // fails nobody.
    const std::chrono::duration<double> most_idle(most_idle_seconds(launch_.limits));
    Clock::duration idle{};
    for (Clock::time_point sampled = Clock::now(); !has_ended() && nap();) {
      const Clock::duration passed = Clock::now() - sampled;
      if (passed < kSampleEvery) continue;
      sampled += passed;
      double seconds = usage_of(RUSAGE_CHILDREN).seconds;
      const std::vector<ProcessState> processes = descendants();
      for (const ProcessState& process : processes) {
        seconds += process.seconds;
        usage_.peak_bytes = std::max(usage_.peak_bytes, process.resident_bytes);
      }
      // A long gap means that the supervisor itself was held up.
      if (std::ranges::none_of(processes, wants_core))
        idle += std::min<Clock::duration>(passed, 4 * kSampleEvery);
      if (idle > most_idle) usage_.ending = Ending::kIdle;
      if (seconds > launch_.limits.seconds) usage_.ending = Ending::kOutOfTime;
      if (usage_.peak_bytes > launch_.limits.memory_mb << 20) usage_.ending = Ending::kOutOfMemory;
      if (usage_.ending != Ending::kExited) return;
    }
  }

  bool has_ended() {
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0 && ended != program_) continue;
    if (ended != program_) return false;
    usage_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (!WIFEXITED(status)) usage_.ending = usage_.code == SIGXCPU ? Ending::kOutOfTime : Ending::kSignalled;
    return true;
  }

  // Until the next sample is due or a child ends. False if the lifeline has closed.
  bool nap() const {
    fd_set watched;
    FD_ZERO(&watched);
    FD_SET(files_.lifeline, &watched);
    sigset_t none;
    sigemptyset(&none);
    const timespec timeout{.tv_sec = 0, .tv_nsec = kSampleEvery.count()};
    return pselect(files_.lifeline + 1, &watched, nullptr, nullptr, &timeout, &none) <= 0;
  }

  void kill_all() const {
    kill(-program_, SIGKILL);
    // The bound is for a process that cannot be killed, such as another user's.
    for (int attempt = 0; attempt < 2000; ++attempt) {
      pid_t ended = 0;
      while ((ended = waitpid(-1, nullptr, WNOHANG)) > 0) continue;
      if (ended < 0) return;
      for (const ProcessState& process : descendants()) kill(process.id, SIGKILL);
      poll(nullptr, 0, 2);
    }
  }

  const Launch& launch_;
  const SupervisorFiles& files_;
  pid_t program_ = -1;
  std::int64_t inherited_bytes_ = 0;
  Usage usage_;
};

}  // namespace

void supervise(const Launch& launch, const SupervisorFiles& files) noexcept {
  setsid();  // Ctrl-Z, or a signal to floodfront's whole group, must leave the supervisor at work.
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  // Signals come only during a nap, so a child cannot end unnoticed just before one.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, wake_up);
  send(files.report, Supervisor(launch, files).run());
  _exit(0);
}

}  // namespace floodfront::practice
