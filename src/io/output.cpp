#include "io/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "base/text.hpp"

namespace floodfront {
namespace {

namespace fs = std::filesystem;

bool same_file(const struct stat& a, const struct stat& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

/// Where a file of this name would be written. `weakly_canonical` alone stops at a link to no file.
fs::path resolved(fs::path path) {
  constexpr int kMostLinks = 40;  // ends a loop of links
  std::error_code failure;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, failure); ++links)
    path = path.parent_path() / fs::read_symlink(path, failure);
  fs::path real = fs::weakly_canonical(fs::absolute(path, failure), failure);
  return failure ? path : real;
}

}  // namespace

NameTaken::NameTaken(const std::string& path)
    : Error({.file = path}, "already exists; remove it or choose another name") {}

Output::Output(std::string path, IfExists if_exists)
    : name_(std::move(path)), if_exists_(if_exists), owned_(name_ != "-") {
  if (!owned_) {
    name_ = "<stdout>";
    descriptor_ = STDOUT_FILENO;
    return;
  }
  struct stat old{};
  const bool exists = stat(name_.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail();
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
  if (exists && if_exists_ == IfExists::kRefuse) throw NameTaken(name_);
  // A rename would replace a read-only file without asking.
  if (exists && access(name_.c_str(), W_OK) != 0) fail();
  target_ = resolved(name_);
  descriptor_ = part_.create(fs::path(target_).parent_path());
  if (descriptor_ < 0) fail();
  if (exists) fchmod(descriptor_, old.st_mode & 0777);
}

Output::~Output() {
  if (owned_ && descriptor_ >= 0) close(descriptor_);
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
  if (!part_.exists()) return;
  if (if_exists_ == IfExists::kReplace ? part_.move_over(target_) : part_.move_to_new(target_)) return;
  if (errno == EEXIST) throw NameTaken(name_);
  fail();
}

void Output::fail() const {
  const char* reason = std::strerror(errno);
  throw Error({.file = name_}, formatted("cannot write: {}", reason));
}

void write_file(const std::string& path, std::string_view bytes, IfExists if_exists) {
  Output file(path, if_exists);
  file.write(bytes);
  file.commit();
}

void make_folders(const std::string& path) {
  std::error_code failure;
  const fs::path folder = path;
  fs::create_directories(resolved(folder.has_filename() ? folder : folder.parent_path()), failure);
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
