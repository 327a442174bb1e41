#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "io/system/files.hpp"

namespace floodfront {
namespace {

thread_local sigset_t blocked_before;

FileStatus status_from(const struct stat& status) {
  return {.is_regular = S_ISREG(status.st_mode),
          .size = status.st_size,
          .permissions = status.st_mode & 0777U,
          .identity = {{static_cast<std::uint64_t>(status.st_dev), status.st_ino}}};
}

// Another program may have made a shared pipe or terminal non-blocking.
template <class Transfer>
std::int64_t when_ready(int descriptor, short event, Transfer transfer) {
  while (true) {
    const ssize_t count = transfer(descriptor);
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return count;
    pollfd awaited{.fd = descriptor, .events = event, .revents = 0};
    poll(&awaited, 1, -1);
  }
}

}  // namespace

SystemFile::SystemFile(const std::string& path, Access access) {
  constexpr std::array kFlags{O_RDONLY, O_WRONLY, O_RDWR | O_CREAT | O_EXCL};
  handle_ = open(path.c_str(), kFlags.at(static_cast<std::size_t>(access)) | O_CLOEXEC, 0666);
  owned_ = is_open();
}

SystemFile::SystemFile(StandardStream stream) : handle_(static_cast<int>(stream)) {}

std::optional<FileStatus> SystemFile::status() const {
  struct stat status{};
  if (fstat(static_cast<int>(handle_), &status) != 0) return std::nullopt;
  return status_from(status);
}

std::int64_t SystemFile::position() const { return lseek(static_cast<int>(handle_), 0, SEEK_CUR); }

void SystemFile::set_permissions(unsigned permissions) const {
  fchmod(static_cast<int>(handle_), permissions);
}

std::int64_t SystemFile::read(std::span<char> into, std::optional<std::int64_t> offset) const {
  return when_ready(static_cast<int>(handle_), POLLIN, [&](int file) {
    return offset ? pread(file, into.data(), into.size(), *offset) : ::read(file, into.data(), into.size());
  });
}

std::int64_t SystemFile::write(std::string_view bytes, std::optional<std::int64_t> offset) const {
  return when_ready(static_cast<int>(handle_), POLLOUT, [&](int file) {
    return offset ? pwrite(file, bytes.data(), bytes.size(), *offset)
                  : ::write(file, bytes.data(), bytes.size());
  });
}

bool SystemFile::close() {
  return !std::exchange(owned_, false) || ::close(static_cast<int>(std::exchange(handle_, kNone))) == 0;
}

std::optional<FileStatus> status_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return status_from(status);
}

bool may_write(const std::string& path) { return access(path.c_str(), W_OK) == 0; }

bool is_link(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::is_symlink(path, unknown);
}

std::string full_name(const std::string& path) {
  std::error_code failure;
  const std::filesystem::path full = std::filesystem::absolute(path, failure);
  return failure ? path : full.native();
}

// `weakly_canonical` alone stops at a link to no file.
std::string resolved(const std::string& path) {
  constexpr int kMostLinks = 40;  // ends a loop of links
  std::filesystem::path target = path;
  std::error_code failure;
  for (int links = 0; links < kMostLinks && is_link(target); ++links)
    target = target.parent_path() / std::filesystem::read_symlink(target, failure);
  const std::filesystem::path real = std::filesystem::weakly_canonical(full_name(target), failure);
  return failure ? target : real;
}

bool is_same_name(const std::string& a, const std::string& b) { return a == b; }

void remove_file(const std::string& path) { unlink(path.c_str()); }

bool rename_over(const std::string& path, const std::string& target) {
  return rename(path.c_str(), target.c_str()) == 0;
}

bool rename_to_new(const std::string& path, const std::string& target) {
  if (link(path.c_str(), target.c_str()) == 0) {
    remove_file(path);
    return true;
  }
  // FAT and some network drives have no links. There an empty file claims the name first.
  if (!SystemFile(target, SystemFile::Access::kCreate).is_open()) return false;
  if (rename_over(path, target)) return true;
  remove_file(target);
  return false;
}

std::int64_t process_number() { return getpid(); }

void block_signals() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &blocked_before);
}

void unblock_signals() { pthread_sigmask(SIG_SETMASK, &blocked_before, nullptr); }

}  // namespace floodfront
