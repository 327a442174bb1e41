// Files and pipes as inputs.
#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "io/input.hpp"
#include "io/system/files.hpp"

namespace floodfront {
namespace {

class FileFeed final : public Input::Feed {
 public:
  FileFeed(const std::string& path, std::string name)
      : name_(std::move(name)),
        file_(path == "-" ? SystemFile(StandardStream::kInput)
                          : SystemFile(path, SystemFile::Access::kRead)) {
    if (!file_.is_open()) fail("open");
    const std::optional<FileStatus> status = file_.status();
    // Files under /proc claim to be empty, so a size of 0 is not believed.
    if (!status || !status->is_regular || status->size == 0) return;
    start_ = path == "-" ? std::clamp<std::int64_t>(file_.position(), 0, status->size) : 0;
    size_ = status->size - start_;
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
    const std::int64_t got = size_ ? file_.read(into, start_ + offset) : file_.read(into);
    if (got < 0) fail("read");
    return static_cast<std::size_t>(got);
  }

  [[noreturn]] void fail(std::string_view verb) const {
    if (errno == EISDIR) throw Error({.file = name_}, "expected a file, found a folder");
    throw Error({.file = name_}, formatted("cannot {}: {}", verb, std::strerror(errno)));
  }

  std::string name_;
  SystemFile file_;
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
