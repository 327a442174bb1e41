// Files and pipes as inputs, on POSIX systems.
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "io/input.hpp"

namespace floodfront {
namespace {

class FileFeed final : public Input::Feed {
 public:
  FileFeed(const std::string& path, std::string name) : name_(std::move(name)), owned_(path != "-") {
    descriptor_ = owned_ ? ::open(path.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor_ < 0) fail("open");
    struct stat status{};
    // Files under /proc claim to be empty, so a size of 0 is not believed.
    if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) return;
    start_ = owned_ ? 0 : std::clamp<std::int64_t>(lseek(descriptor_, 0, SEEK_CUR), 0, status.st_size);
    size_ = status.st_size - start_;
  }
  FileFeed(const FileFeed&) = delete;
  FileFeed& operator=(const FileFeed&) = delete;
  ~FileFeed() override {
    if (owned_) close(descriptor_);
  }

  std::size_t read(std::int64_t offset, std::span<char> into) override {
    // On AMD processors the kernel's copy is six times as slow if the target lies just after the source
    // within a page. Reading a little further on and moving the bytes back costs far less.
    constexpr std::size_t kPage = 4096;
    constexpr std::size_t kTooClose = 64;
    const std::size_t gap = (reinterpret_cast<std::uintptr_t>(into.data()) - (start_ + offset)) % kPage;
    if (!size_ || gap >= kTooClose || into.size() < kPage) return read_some(offset, into);
    const std::size_t got = read_some(offset, into.subspan(kTooClose));
    std::memmove(into.data(), into.data() + kTooClose, got);
    return got;
  }

  [[nodiscard]] std::optional<std::int64_t> size() const override { return size_; }

 private:
  std::size_t read_some(std::int64_t offset, std::span<char> into) {
    while (true) {
      const ssize_t got = size_ ? pread(descriptor_, into.data(), into.size(), start_ + offset)
                                : ::read(descriptor_, into.data(), into.size());
      if (got >= 0) return static_cast<std::size_t>(got);
      if (errno == EISDIR) throw Error({.file = name_}, "expected a file, found a folder");
      if (errno != EINTR && errno != EAGAIN) fail("read");
      pollfd readable{.fd = descriptor_, .events = POLLIN, .revents = 0};
      poll(&readable, 1, -1);
    }
  }

  [[noreturn]] void fail(std::string_view verb) const {
    throw Error({.file = name_}, formatted("cannot {}: {}", verb, std::strerror(errno)));
  }

  std::string name_;
  bool owned_;
  int descriptor_ = -1;
  std::int64_t start_ = 0;  // standard input may be a file that is partly read
  std::optional<std::int64_t> size_;
};

}  // namespace

Input Input::open(const std::string& path) {
  const std::string name = path == "-" ? "<stdin>" : path;
  Input input(name, std::make_shared<FileFeed>(path, name));
  input.has_path_ = path != "-";
  return input;
}

}  // namespace floodfront
