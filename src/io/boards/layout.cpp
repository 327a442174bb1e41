#include "io/boards/layout.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace floodfront {

void check_mine_count(const Board& board, std::int64_t stated, const Place& place) {
  if (const std::int64_t mines = board.mines.count(); mines != stated)
    throw Error(place, formatted("expected {} as stated, found {} on the board", counted(stated, "mine"),
                                 with_commas(mines)));
}

void check_recorded_3bv(const Layout& layout, const std::string& name, const Warn& warn) {
  if (!layout.recorded_3bv) return;
  if (const std::int64_t bbbv = min_clicks(layout.board, {.threads = 1}); bbbv != layout.recorded_3bv)
    warn(Error({.file = name},
               formatted("the recorded 3BV is {}, but the board's is {}", *layout.recorded_3bv, bbbv)));
}

std::vector<std::uint8_t> digits_of_bitmap(BoardSize size, std::string_view text, int cells_per_digit,
                                           std::string_view noun, const Place& place) {
  check_filled_size(size.width, size.height, place);
  const int base = 1 << cells_per_digit;
  std::vector<std::uint8_t> digits(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    digits[i] = digit_value(text[i]);
    if (digits[i] < base) continue;
    const std::string_view rest = text.substr(i);
    const bool shortened = rest.starts_with("...") || rest.starts_with("\xE2\x80\xA6");
    throw Error(place,
                formatted("the {} is {}: expected 0-9 or a-{:c} as character {} of its mines, found {}", noun,
                          shortened ? "cut off" : "damaged", 'a' + base - 11, i + 1, quoted_character(rest)));
  }
  const std::int64_t needed = (size.width * size.height + cells_per_digit - 1) / cells_per_digit;
  if (std::ssize(digits) != needed)
    throw Error(place,
                formatted("the {} is {}: expected {} of mines for a {}x{} board, found {}", noun,
                          std::ssize(digits) < needed ? "cut off" : "too long", counted(needed, "character"),
                          size.width, size.height, with_commas(std::ssize(digits))));
  return digits;
}

Board board_of_bitmap(BoardSize size, std::span<const std::uint8_t> digits, int cells_per_digit,
                      const Place& place) {
  Board board{BitGrid(size.width, size.height)};
  std::int64_t last_cell = -1;  // of the current digit, whose lowest bit it is
  for (const std::uint8_t digit : digits) {
    last_cell += cells_per_digit;
    for_each_bit(digit, [&](int bit) {
      const std::int64_t cell = last_cell - bit;
      if (cell >= board.mines.cells())
        throw Error(place, formatted("a mine is out of range: it lies past the last cell of the {}x{} board",
                                     size.width, size.height));
      board.mines.set(cell % size.width, cell / size.width);
    });
  }
  return board;
}

std::string_view ByteReader::take(std::int64_t count, std::string_view what) {
  if (count > std::ssize(rest()))
    throw Error({.file = file_, .byte = std::ssize(bytes_)},
                formatted("the file is cut off: expected {}, found its end", what));
  offset_ += count;
  return bytes_.substr(offset_ - count, count);
}

std::int64_t ByteReader::number(int count, std::string_view what) {
  std::int64_t value = 0;
  for (const char byte : take(count, what)) value = value << 8 | static_cast<unsigned char>(byte);
  return value;
}

ByteReader ByteReader::part(std::int64_t count, std::string_view what) {
  ByteReader inner = *this;
  take(count, what);
  inner.bytes_ = bytes_.substr(0, offset_);
  return inner;
}

std::string_view ByteReader::take_until(char end, std::string_view what) {
  return take(static_cast<std::int64_t>(std::min(rest().find(end), rest().size())) + 1, what);
}

Board read_mine_list(ByteReader& bytes, BoardSize size, std::int64_t count, MinePairs pairs) {
  if (count > size.width * size.height)
    throw Error(bytes.place(2), formatted("expected at most {} on a {}x{} board, found {}",
                                          counted(size.width * size.height, "mine"), size.width, size.height,
                                          with_commas(count)));
  const std::string_view list = bytes.take(2 * count, "the list of " + counted(count, "mine"));
  Board board{BitGrid(size.width, size.height)};
  for (std::int64_t i = 0; i < count; ++i) {
    const int x = static_cast<unsigned char>(list[2 * i + (pairs.row_first ? 1 : 0)]) - pairs.origin;
    const int y = static_cast<unsigned char>(list[2 * i + (pairs.row_first ? 0 : 1)]) - pairs.origin;
    const auto refuse = [&](const std::string& why) {
      throw Error(bytes.place(2 * (count - i)), formatted("the mine at x={}, y={} is {}", x, y, why));
    };
    if (!board.mines.contains(x, y))
      refuse(formatted("out of range on a {}x{} board", size.width, size.height));
    if (board.mines.get(x, y)) refuse("listed twice");
    board.mines.set(x, y);
  }
  return board;
}

Board read_board_block(ByteReader& bytes, int origin) {
  const BoardSize size{bytes.number(1, "the width"), bytes.number(1, "the height")};
  check_filled_size(size.width, size.height, bytes.place(2));
  const std::int64_t count = bytes.number(2, "the number of mines");
  return read_mine_list(bytes, size, count, {.origin = origin});
}

}  // namespace floodfront
