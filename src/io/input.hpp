#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "floodfront/error.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront {

/// Receives what is odd about an input but no reason to refuse it. It is never empty.
using Warn = std::function<void(const Error& warning)>;

struct ReadOptions {
  bool strict = false;  ///< accept exactly the judge's format and limits
  Warn warn = [](const Error&) {};
  /// Receives the fault of a bad line in a list, after which reading goes on.
  Warn bad_line = [](const Error& error) { throw Error(error); };
  Execution execution{};
};

/// The bytes of a file, a pipe or a string, seen through a window that slides forward.
class Input {
 public:
  /// This many bytes past the end of any view may be read, so that vector loads need no tail case.
  /// Their values mean nothing.
  static constexpr std::size_t kSlack = 64;

  /// Opens a file, or standard input for "-". Throws Error for a folder or an unreadable file.
  [[nodiscard]] static Input open(const std::string& path);

  /// A copy of `bytes`, under a name for messages.
  [[nodiscard]] static Input of(std::string name, std::string_view bytes);

  /// Another window on an input that has a `size`, from `offset` on. Each thread may have one.
  [[nodiscard]] Input from(std::int64_t offset) const;

  /// The path, or "<stdin>".
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Whether the name is a path, and not that of standard input or of a string.
  [[nodiscard]] bool has_path() const { return has_path_; }

  /// The next bytes: at least `count` unless the input ends sooner, and often more. The view holds
  /// until the next `peek`. Memory is taken as bytes arrive, not as `count` promises.
  [[nodiscard]] std::string_view peek(std::size_t count) {
    if (end_ - at_ < count) fill(count);
    return {window_.get() + at_, end_ - at_};
  }

  /// Moves on, within the bytes that were peeked at.
  void skip(std::size_t count) {
    at_ += count;
    offset_ += static_cast<std::int64_t>(count);
  }

  /// Moves anywhere in an input that has a `size`; in others, back over what was skipped since `peek`.
  void seek(std::int64_t offset);

  /// All that is left. Throws Error, naming `what` (such as "a replay"), if it is over `limit` bytes.
  [[nodiscard]] std::string_view rest(std::size_t limit, std::string_view what);

  /// For formats that are not read front to back: replaces a pipe by a copy in memory of what is left of it.
  void make_seekable() {
    if (!size()) *this = of(name_, rest(std::size_t{1} << 31, "such an image in a pipe"));
  }

  /// Throws the Error for a binary input that ends where `missing` should still have come.
  [[noreturn]] void refuse_cut_off(std::string_view missing) const;

  /// The next `count` bytes, which are then skipped. They are `what` is missing if the input ends sooner.
  [[nodiscard]] std::string_view take(std::size_t count, std::string_view what) {
    const std::string_view bytes = peek(count).substr(0, count);
    if (bytes.size() < count) refuse_cut_off(what);
    skip(count);
    return bytes;
  }

  /// The bytes skipped so far.
  [[nodiscard]] std::int64_t offset() const { return offset_; }

  /// The length of a regular file or a string; nothing for a pipe or converted text.
  [[nodiscard]] std::optional<std::int64_t> size() const { return feed_->size(); }

  /// Copies from any offset of an input that has a `size`, and returns the bytes copied, which are
  /// fewer only at the end. It leaves the window alone, so many threads may call it at once.
  std::size_t read_at(std::int64_t offset, std::span<char> into) const;

  /// Treats the input as text from its start: drops a byte order mark, and turns UTF-16 and UTF-32
  /// (with a mark or without) into UTF-8. Calling it again changes nothing.
  void decode_text();

  /// A copy of the next `count` bytes, as text. This input is not changed.
  [[nodiscard]] Input text_ahead(std::size_t count);

  /// Where bytes come from.
  class Feed {
   public:
    virtual ~Feed() = default;

    /// Reads some of the bytes that start at `offset`; 0 means the end. A stream without a `size` is
    /// only ever asked for the bytes that follow those it gave last.
    virtual std::size_t read(std::int64_t offset, std::span<char> into) = 0;

    [[nodiscard]] virtual std::optional<std::int64_t> size() const { return std::nullopt; }
  };

 private:
  Input(std::string name, std::shared_ptr<Feed> feed) : name_(std::move(name)), feed_(std::move(feed)) {}
  void fill(std::size_t count);

  std::string name_;
  std::shared_ptr<Feed> feed_;
  std::unique_ptr<char[]> window_ = std::make_unique<char[]>(kSlack);
  std::size_t capacity_ = 0;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  std::int64_t offset_ = 0;
  bool has_path_ = false;
  bool ended_ = false;
  bool decoded_ = false;
};

}  // namespace floodfront
