#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "practice/running/deferred_signals.hpp"
#include "practice/running/process.hpp"
#include "practice/running/system/supervisor_posix.hpp"

namespace floodfront::practice {
namespace {

constexpr int kHeartbeatMilliseconds = 100;

[[noreturn]] void refuse_start(const Launch& launch, int error) {
  throw Error(formatted("cannot run {}: {}", launch.words.front(), std::strerror(error)));
}

// An open file that no program inherits by accident, and that is none of the standard three.
class Descriptor {
 public:
  /// `opened` is -1 after a call that failed.
  explicit Descriptor(int opened) : number_(opened < 0 ? opened : fcntl(opened, F_DUPFD_CLOEXEC, 3)) {
    const int error = errno;
    if (opened >= 0) ::close(opened);
    if (number_ < 0) throw Error(formatted("cannot open a file or a pipe: {}", std::strerror(error)));
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Pipe {
  Descriptor reading;
  Descriptor writing;

  static Pipe open() {
    std::array ends{-1, -1};
    if (pipe(ends.data()) == 0) fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
  }

  // Appends some of what has arrived, and closes at the end. False if there was nothing.
  bool read_into(std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t count = reading.number() < 0 ? 0 : read(reading.number(), buffer.data(), buffer.size());
    if (count == 0) reading.close();
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    return count > 0;
  }
};

// The supervisor, seen from outside.
class KeptProgram {
 public:
  KeptProgram(const Launch& launch, int input) : supervisor_(fork()) {
    if (supervisor_ < 0) refuse_start(launch, errno);
    if (supervisor_ == 0) {
      lifeline_.writing.close();
      supervise(launch, {.standard = {input, output_.writing.number(), errors_.writing.number()},
                         .lifeline = lifeline_.reading.number(),
                         .report = report_.writing.number()});
    }
    for (Pipe* pipe : {&output_, &errors_, &report_}) pipe->writing.close();
  }
  KeptProgram(const KeptProgram&) = delete;
  KeptProgram& operator=(const KeptProgram&) = delete;

  ~KeptProgram() {
    lifeline_.writing.close();
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  // Fills in the run's texts until the supervisor reports.
  SupervisorReport collect(Run& run, const Heartbeat& heartbeat) {
    std::string bytes;
    while (report_.reading.number() >= 0) {
      std::array<pollfd, 3> watched{{{output_.reading.number(), POLLIN, 0},
                                     {errors_.reading.number(), POLLIN, 0},
                                     {report_.reading.number(), POLLIN, 0}}};
      poll(watched.data(), watched.size(), kHeartbeatMilliseconds);
      DeferredSignals::check();
      if (heartbeat) heartbeat();
      report_.read_into(bytes);
      read_texts(run);
      if (run.output.size() > kMostOutputMb << 20) return {.usage = {.ending = Ending::kFlooded}};
    }
    // What is left fits in the pipes. The bound is for a process that got away and still writes.
    for (int reads = 0; reads < 32 && read_texts(run);) ++reads;
    SupervisorReport report;
    if (bytes.size() != sizeof report) throw Error("the process that watched the program was killed");
    std::memcpy(&report, bytes.data(), sizeof report);
    return report;
  }

 private:
  bool read_texts(Run& run) {
    const bool more_output = output_.read_into(run.output);
    const bool more_errors = errors_.read_into(run.errors);
    run.shorten_errors();
    return more_output || more_errors;
  }

  Pipe output_ = Pipe::open();
  Pipe errors_ = Pipe::open();
  Pipe report_ = Pipe::open();
  Pipe lifeline_ = Pipe::open();
  pid_t supervisor_;
};

}  // namespace

Run run_process(const Launch& launch, const std::string& input, const Heartbeat& heartbeat) {
  // A file, as on the judges: a program may map it, or never read it, and the offset tells if it did.
  const Descriptor file(open(input.c_str(), O_RDONLY));
  Run run;
  const SupervisorReport report = KeptProgram(launch, file.number()).collect(run, heartbeat);
  if (report.start_error != 0) refuse_start(launch, report.start_error);
  run.usage = report.usage;
  run.read_input = lseek(file.number(), 0, SEEK_CUR) > 0;
  return run;
}

}  // namespace floodfront::practice
