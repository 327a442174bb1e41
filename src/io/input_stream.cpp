#include "io/input_stream.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/text.hpp"

namespace floodfront {
namespace {

class FileStream final : public Input::Stream {
 public:
  FileStream(const std::string& path, std::string name) : name_(std::move(name)), owned_(path != "-") {
    descriptor_ = owned_ ? ::open(path.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor_ < 0) fail("open");
    struct stat status{};
    // Files under /proc claim to be empty, so a size of 0 is not believed.
    if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) return;
    start_ = owned_ ? 0 : std::clamp<std::int64_t>(lseek(descriptor_, 0, SEEK_CUR), 0, status.st_size);
    size_ = status.st_size - start_;
  }
  FileStream(const FileStream&) = delete;
  FileStream& operator=(const FileStream&) = delete;
  ~FileStream() override {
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

class StringStream final : public Input::Stream {
 public:
  explicit StringStream(std::string_view bytes) : bytes_(bytes) {}

  std::size_t read(std::int64_t offset, std::span<char> into) override {
    return offset < std::ssize(bytes_) ? bytes_.copy(into.data(), into.size(), offset) : 0;
  }

  [[nodiscard]] std::optional<std::int64_t> size() const override { return std::ssize(bytes_); }

 private:
  std::string bytes_;
};

class Utf8Stream final : public Input::Stream {
 public:
  Utf8Stream(Input wide, WideEncoding encoding) : wide_(std::move(wide)), encoding_(encoding) {}

  std::size_t read(std::int64_t /*offset*/, std::span<char> into) override {
    while (ready_.size() < into.size() && !wide_.peek(1).empty()) append(next_code());
    const std::size_t count = ready_.copy(into.data(), into.size());
    ready_.erase(0, count);
    return count;
  }

 private:
  static constexpr char32_t kReplacement = 0xFFFD;

  [[nodiscard]] char32_t unit_at(std::string_view bytes) const {
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding_.unit_bytes; ++i)
      unit = unit << 8 |
             static_cast<unsigned char>(bytes[encoding_.big_endian ? i : encoding_.unit_bytes - 1 - i]);
    return unit;
  }

  char32_t next_code() {
    const std::string_view bytes = wide_.peek(4);
    wide_.skip(std::min(bytes.size(), encoding_.unit_bytes));
    if (bytes.size() < encoding_.unit_bytes) return kReplacement;
    const char32_t unit = unit_at(bytes);
    if (unit < 0xD800 || (unit >= 0xE000 && unit <= 0x10FFFF)) return unit;
    if (encoding_.unit_bytes != 2 || unit >= 0xDC00 || bytes.size() < 4) return kReplacement;
    const char32_t low = unit_at(bytes.substr(2));
    if (low < 0xDC00 || low >= 0xE000) return kReplacement;
    wide_.skip(2);
    return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
  }

  void append(char32_t code) {
    const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const char32_t lead = tail == 0 ? 0 : 0xFF80U >> tail;
    ready_ += static_cast<char>(lead | code >> (6 * tail));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6)
      ready_ += static_cast<char>(0x80 | (code >> shift & 0x3F));
  }

  Input wide_;
  WideEncoding encoding_;
  std::string ready_;
};

}  // namespace

std::unique_ptr<Input::Stream> file_stream(const std::string& path, const std::string& name) {
  return std::make_unique<FileStream>(path, name);
}

std::unique_ptr<Input::Stream> string_stream(std::string_view bytes) {
  return std::make_unique<StringStream>(bytes);
}

std::unique_ptr<Input::Stream> utf8_stream(Input wide, WideEncoding encoding) {
  return std::make_unique<Utf8Stream>(std::move(wide), encoding);
}

}  // namespace floodfront
