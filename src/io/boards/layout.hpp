// What the board formats share: a layout is a list of mines or a bitmap, in bytes or in digits.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "floodfront/minesweeper.hpp"
#include "io/input.hpp"
#include "io/text/words.hpp"

namespace floodfront {

struct BoardSize {
  std::int64_t width = 0;
  std::int64_t height = 0;
  friend bool operator==(const BoardSize&, const BoardSize&) = default;
};

/// What a file with one board says about it.
struct Layout {
  Board board{};
  std::optional<std::int64_t> recorded_3bv{};
};

/// 0 to 35 for a digit or a letter in either case, else 36.
constexpr int digit_value(char letter) {
  const int lower = letter | 0x20;
  return is_digit(letter) ? letter - '0' : lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : 36;
}
constexpr bool is_letter_or_digit(char letter) { return digit_value(letter) < 36; }
constexpr bool is_hex_digit(char letter) { return digit_value(letter) < 16; }

/// Throws Error, at `place`, unless `board` has the number of mines that its file states.
void check_mine_count(const Board& board, std::int64_t stated, const Place& place);

/// Warns, about the board called `name`, if its file records another 3BV than it has.
void check_recorded_3bv(const Layout& layout, const std::string& name, const Warn& warn);

/// The values of `text`: as many digits in base 2^`cells_per_digit` as the board needs. Errors call
/// the whole of which `text` is the end a `noun`, such as "link".
[[nodiscard]] std::vector<std::uint8_t> digits_of_bitmap(BoardSize size, std::string_view text,
                                                         int cells_per_digit, std::string_view noun,
                                                         const Place& place);

/// The board whose cells, in reading order, are the bits of `digits`, highest first. Throws Error if a
/// bit past the last cell is set.
[[nodiscard]] Board board_of_bitmap(BoardSize size, std::span<const std::uint8_t> digits, int cells_per_digit,
                                    const Place& place);

/// Walks over a binary file. Each step names `what` it is after, for the Error that says
/// where the file is cut off.
class ByteReader {
 public:
  ByteReader(std::string file, std::string_view bytes) : file_(std::move(file)), bytes_(bytes) {}

  /// Consumes nothing. Every binary format has its layout within the first 512 KB.
  explicit ByteReader(Input& input) : ByteReader(input.name(), input.peek(1 << 19).substr(0, 1 << 19)) {}

  std::string_view take(std::int64_t count, std::string_view what);

  /// An unsigned big-endian number of `count` bytes.
  std::int64_t number(int count, std::string_view what);

  /// A signed one of two bytes.
  std::int64_t signed_pair(std::string_view what) { return static_cast<std::int16_t>(number(2, what)); }

  /// Takes `count` bytes as a reader of their own, whose places are still those in the file.
  ByteReader part(std::int64_t count, std::string_view what);

  /// The bytes up to and with the next `end`.
  std::string_view take_until(char end, std::string_view what);

  /// Moves forward to `offset`.
  void skip_to(std::int64_t offset, std::string_view what) { take(offset - offset_, what); }

  [[nodiscard]] std::int64_t offset() const { return offset_; }
  [[nodiscard]] std::string_view rest() const { return bytes_.substr(offset_); }

  /// The place `back` bytes before the next one.
  [[nodiscard]] Place place(std::int64_t back = 0) const { return {.file = file_, .byte = offset_ - back}; }

  /// Throws "expected ..., found ..." for the last `back` bytes.
  [[noreturn]] void refuse(std::int64_t back, std::string_view expected, std::string_view found) const {
    throw Error(place(back), formatted("expected {}, found {}", expected, found));
  }

 private:
  std::string file_;
  std::string_view bytes_;
  std::int64_t offset_ = 0;
};

/// How a mine is written as two bytes.
struct MinePairs {
  int origin = 0;  ///< the number of the first row and column
  bool row_first = false;
};

/// Reads `count` pairs. Throws Error for a mine that is off the board or listed twice.
[[nodiscard]] Board read_mine_list(ByteReader& bytes, BoardSize size, std::int64_t count, MinePairs pairs);

/// Reads what MBF, RMV and MVF have in common: width, height, two bytes of count, and pairs x, y.
[[nodiscard]] Board read_board_block(ByteReader& bytes, int origin);

}  // namespace floodfront
