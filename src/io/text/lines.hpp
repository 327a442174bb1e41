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
  explicit Lines(Input& input) : input_(input) { input_.decode_text(); }

  /// The next line without its end, or nothing after the last. The view holds until the input is next
  /// read. Throws Error for a line longer than kMaxLineBytes.
  std::optional<std::string_view> next();

  /// The same, passing over lines that are blank.
  std::optional<std::string_view> next_filled();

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
  Input& input_;
  std::string_view line_;
  std::int64_t number_ = 0;
};

}  // namespace floodfront
