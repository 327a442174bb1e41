#include "io/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "floodfront/error.hpp"

namespace floodfront {
namespace {

namespace fs = std::filesystem;

// The temporary files in existence, where a signal handler can read them without a lock.
std::array<std::atomic<const char*>, 16> unfinished;

void swap_unfinished(const char* old_path, const char* new_path) {
  for (std::atomic<const char*>& slot : unfinished)
    if (const char* expected = old_path; slot.compare_exchange_strong(expected, new_path)) return;
}

bool same_file(const struct stat& a, const struct stat& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

fs::path resolved(const std::string& path) {
  std::error_code failure;
  fs::path real = fs::weakly_canonical(fs::absolute(path, failure), failure);
  return failure ? fs::path(path) : real;
}

}  // namespace

Output::Output(std::string path) : name_(std::move(path)), owned_(name_ != "-") {
  if (!owned_) {
    name_ = "<stdout>";
    descriptor_ = STDOUT_FILENO;
    return;
  }
  struct stat old{};
  const bool exists = stat(name_.c_str(), &old) == 0;
  // /dev/stdout may lead to a file that the shell appends to, which a rename would replace.
  for (const int standard : {STDOUT_FILENO, STDERR_FILENO}) {
    if (struct stat open_file{}; exists && fstat(standard, &open_file) == 0 && same_file(old, open_file)) {
      owned_ = false;
      descriptor_ = standard;
      return;
    }
  }
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  // A rename would replace a read-only file without asking.
  if (exists && access(name_.c_str(), W_OK) != 0) fail();
  open_temporary();
  if (exists) fchmod(descriptor_, old.st_mode & 0777);
}

void Output::open_temporary() {
  const fs::path target = resolved(name_);
  target_ = target;
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    temporary_ = target.parent_path() / formatted(".floodfront-{}-{}.part", getpid(), attempt);
    descriptor_ = open(temporary_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
  swap_unfinished(nullptr, temporary_.c_str());
}

Output::~Output() {
  if (owned_ && descriptor_ >= 0) close(descriptor_);
  if (temporary_.empty()) return;
  unlink(temporary_.c_str());
  swap_unfinished(temporary_.c_str(), nullptr);
}

void Output::flush() {
  try {
    send(buffer_);
  } catch (const Error&) {
    buffer_.clear();  // so that the failure is reported once
    throw;
  }
  buffer_.clear();
}

void Output::write_through(std::string_view bytes) {
  flush();
  if (bytes.size() > kBufferBytes) return send(bytes);
  buffer_ = bytes;
}

void Output::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::write(descriptor_, bytes.data(), bytes.size());
    if (sent >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(sent));
    } else if (errno == EINTR || errno == EAGAIN) {
      pollfd writable{.fd = descriptor_, .events = POLLOUT, .revents = 0};
      poll(&writable, 1, -1);
    } else {
      fail();
    }
  }
}

void Output::finish() {
  flush();
  if (owned_ && descriptor_ >= 0 && close(std::exchange(descriptor_, -1)) != 0) fail();
}

void Output::commit() {
  finish();
  if (temporary_.empty()) return;
  if (rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  swap_unfinished(temporary_.c_str(), nullptr);
  temporary_.clear();
}

void Output::remove_unfinished() noexcept {
  for (const std::atomic<const char*>& slot : unfinished)
    if (const char* path = slot.load()) unlink(path);
}

void Output::fail() const {
  const char* reason = std::strerror(errno);
  throw Error({.file = name_}, formatted("cannot write: {}", reason));
}

void write_file(const std::string& path, std::string_view bytes) {
  Output file(path);
  file.write(bytes);
  file.commit();
}

void make_folders(const std::string& path) {
  std::error_code failure;
  fs::create_directories(path, failure);
  if (failure) throw Error({.file = path}, formatted("cannot make this folder: {}", failure.message()));
}

void refuse_same_file(const std::string& output, const std::string& other, std::string_view role) {
  if (output == "-") return;
  struct stat written{};
  struct stat read{};
  bool same = other != "-" && resolved(output) == resolved(other);
  if (stat(output.c_str(), &written) == 0) {
    const bool found = (other == "-" ? fstat(STDIN_FILENO, &read) : stat(other.c_str(), &read)) == 0;
    same = found && S_ISREG(written.st_mode) && same_file(written, read);
  }
  if (same) throw Error({.file = output}, formatted("is also {}; choose another name for this output", role));
}

}  // namespace floodfront
