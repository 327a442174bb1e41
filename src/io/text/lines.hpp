// Text as people save it, a line at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "floodfront/error.hpp"
#include "io/input.hpp"

namespace floodfront {

/// Room for the widest row with a separator after every cell.
inline constexpr std::size_t kMaxLineBytes = (std::size_t{1} << 25) + 4096;

/// Splits an input into lines that end in LF, CRLF, CR or the end of the input, in any encoding that
/// `Input::decode_text` knows. A lone Ctrl-Z at the very end, as DOS editors write it, is dropped.
class Lines {
 public:
  /// Strict text is ASCII with LF after every line, and its blank lines count.
  explicit Lines(Input& input, bool strict = false) : input_(input), strict_(strict) {
    if (!strict) input_.decode_text();
  }

  [[nodiscard]] bool strict() const { return strict_; }

  /// The next line without its end, or nothing after the last. The view holds until the input is next
  /// read. Throws Error for a line longer than kMaxLineBytes.
  std::optional<std::string_view> next();

  /// The same, passing over lines that are blank.
  std::optional<std::string_view> next_filled();

  /// The same, but at the end it throws Error, naming what was `expected`.
  std::string_view expect(std::string_view expected);

  /// Has the line that was read last come again. The input must not have been read since.
  void put_back() {
    input_.seek(line_offset_);
    --number_;
  }

  /// `integer_between` for a word of the line that was read last.
  [[nodiscard]] std::int64_t integer(std::string_view word, std::int64_t least, std::int64_t most,
                                     std::string_view what) const;

  /// Both throw "expected ..., found ...": for a part of the line that was read last, and for the end.
  [[noreturn]] void refuse(std::string_view part, std::string_view expected,
                           std::string_view advice = {}) const;
  [[noreturn]] void refuse_end(std::string_view expected) const;

  /// The number of the line that was read last, from 1.
  [[nodiscard]] std::int64_t number() const { return number_; }

  /// The place where `part`, a view into the line that was read last, starts.
  [[nodiscard]] Place place_of(std::string_view part) const;

  /// The place just past the last line, for what is missing.
  [[nodiscard]] Place end_place() const { return {.file = input_.name(), .line = number_ + 1, .column = 1}; }

  /// For fast paths that take whole lines straight from the input, and then say how many they took.
  [[nodiscard]] Input& input() { return input_; }
  void count_skipped(std::int64_t lines) { number_ += lines; }

 private:
  void check_strict(std::string_view after) const;

  Input& input_;
  bool strict_;
  std::string_view line_;
  std::int64_t line_offset_ = 0;
  std::int64_t number_ = 0;
};

}  // namespace floodfront
