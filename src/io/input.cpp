#include "io/input.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "io/input_stream.hpp"

namespace floodfront {
namespace {

// Small enough to stay in the second-level cache between the kernel's copy and our scan.
constexpr std::size_t kWindowBytes = std::size_t{128} << 10;

// Without a mark, wide text shows by the zero bytes of its first two characters, which are ASCII.
std::optional<WideEncoding> wide_encoding_of(std::string_view head) {
  using namespace std::string_view_literals;
  if (head.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
  if (head.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
  if (head.starts_with("\xFF\xFE")) return WideEncoding{2, false};
  if (head.starts_with("\xFE\xFF")) return WideEncoding{2, true};
  std::string shape;
  for (const char byte : head.substr(0, 4))
    shape += byte == 0 ? '0' : byte >= '\t' && byte <= '~' ? 'a' : '?';
  if (shape == "a0a0") return WideEncoding{2, false};
  if (shape == "0a0a") return WideEncoding{2, true};
  if (shape == "a000") return WideEncoding{4, false};
  if (shape == "000a") return WideEncoding{4, true};
  return std::nullopt;
}

}  // namespace

Input::Input(std::string name, std::unique_ptr<Stream> stream)
    : name_(std::move(name)), stream_(std::move(stream)), window_(std::make_unique<char[]>(kSlack)) {}

Input::Input(Input&&) noexcept = default;
Input& Input::operator=(Input&&) noexcept = default;
Input::~Input() = default;

Input Input::open(const std::string& path) {
  const std::string name = path == "-" ? "<stdin>" : path;
  return {name, file_stream(path, name)};
}

Input Input::of(std::string name, std::string_view bytes) { return {std::move(name), string_stream(bytes)}; }

std::optional<std::int64_t> Input::size() const { return stream_->size(); }

void Input::fill(std::size_t count) {
  if (ended_) return;
  std::memmove(window_.get(), window_.get() + at_, end_ - at_);
  end_ -= std::exchange(at_, 0);
  while (end_ < count && !ended_) {
    if (end_ == capacity_) {
      capacity_ = std::max(kWindowBytes, 2 * capacity_);
      auto larger = std::make_unique_for_overwrite<char[]>(capacity_ + kSlack);
      std::memcpy(larger.get(), window_.get(), end_);
      window_ = std::move(larger);
    }
    const std::size_t got =
        stream_->read(offset_ + static_cast<std::int64_t>(end_), {window_.get() + end_, capacity_ - end_});
    ended_ = got == 0;
    end_ += got;
  }
  std::memset(window_.get() + end_, 0, kSlack);
}

void Input::jump(std::size_t count) {
  if (!size()) throw Error({.file = name_}, "cannot jump ahead in a stream");
  offset_ += static_cast<std::int64_t>(count);
  at_ = end_ = 0;
  ended_ = false;
}

std::string_view Input::rest(std::size_t limit, std::string_view what) {
  const bool known_too_long = size().value_or(0) - offset_ > static_cast<std::int64_t>(limit);
  if (known_too_long || peek(limit + 1).size() > limit)
    throw Error({.file = name_}, formatted("is past the limit of {} for {}",
                                           counted(static_cast<std::int64_t>(limit), "byte"), what));
  return peek(0);
}

std::size_t Input::read_at(std::int64_t offset, std::span<char> into) const {
  if (!size()) throw Error({.file = name_}, "cannot jump about in a stream");
  std::size_t copied = 0;
  while (copied < into.size()) {
    const std::size_t got = stream_->read(offset + static_cast<std::int64_t>(copied), into.subspan(copied));
    if (got == 0) break;
    copied += got;
  }
  return copied;
}

std::string Input::peek_text(std::size_t count) {
  const std::string_view head = peek(count).substr(0, count);
  if (decoded_) return std::string(head);
  Input copy = of(name_, head);
  copy.decode_text();
  return std::string(copy.peek(2 * head.size() + 1));
}

void Input::decode_text() {
  if (std::exchange(decoded_, true)) return;
  if (const std::optional<WideEncoding> wide = wide_encoding_of(peek(4))) {
    std::string name = name_;
    std::unique_ptr<Stream> utf8 = utf8_stream(std::move(*this), *wide);
    *this = Input(std::move(name), std::move(utf8));
    decoded_ = true;
  }
  // Tools that add a mark do not all look for one first.
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  while (peek(kByteOrderMark.size()).starts_with(kByteOrderMark)) skip(kByteOrderMark.size());
}

}  // namespace floodfront
