#include "io/input.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/text.hpp"

namespace floodfront {
namespace {

// Small enough to stay in the second-level cache between the kernel's copy and our scan.
constexpr std::size_t kWindowBytes = std::size_t{128} << 10;

class StringFeed final : public Input::Feed {
 public:
  explicit StringFeed(std::string_view bytes) : bytes_(bytes) {}

  std::size_t read(std::int64_t offset, std::span<char> into) override {
    return offset < std::ssize(bytes_) ? bytes_.copy(into.data(), into.size(), offset) : 0;
  }

  [[nodiscard]] std::optional<std::int64_t> size() const override { return std::ssize(bytes_); }

 private:
  std::string bytes_;
};

}  // namespace

Input Input::of(std::string name, std::string_view bytes) {
  return {std::move(name), std::make_shared<StringFeed>(bytes)};
}

Input Input::from(std::int64_t offset) const {
  Input window(name_, feed_);
  window.offset_ = offset;
  window.decoded_ = decoded_;
  return window;
}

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
        feed_->read(offset_ + static_cast<std::int64_t>(end_), {window_.get() + end_, capacity_ - end_});
    ended_ = got == 0;
    end_ += got;
  }
  std::memset(window_.get() + end_, 0, kSlack);
}

void Input::seek(std::int64_t offset) {
  at_ += static_cast<std::size_t>(offset - offset_);  // wraps round if that is before the window
  offset_ = offset;
  if (at_ <= end_) return;
  if (!size()) throw Error({.file = name_}, "cannot jump about in a stream");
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

void Input::refuse_cut_off(std::string_view missing) const {
  throw Error({.file = name_, .byte = size().value_or(offset_ + static_cast<std::int64_t>(end_ - at_))},
              formatted("expected {}, found the end of the file; it is cut off or damaged", missing));
}

std::size_t Input::read_at(std::int64_t offset, std::span<char> into) const {
  if (!size()) throw Error({.file = name_}, "cannot jump about in a stream");
  std::size_t copied = 0;
  while (copied < into.size()) {
    const std::size_t got = feed_->read(offset + static_cast<std::int64_t>(copied), into.subspan(copied));
    if (got == 0) break;
    copied += got;
  }
  return copied;
}

}  // namespace floodfront
