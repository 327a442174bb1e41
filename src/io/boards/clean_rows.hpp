// The fast path: rows as programs write them, with two symbols and the same bytes after each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "io/text/words.hpp"
#include "minesweeper/clicks/click_counter.hpp"

namespace floodfront {

struct RowShape {
  std::int64_t width = 0;
  char safe = '.';
  char mine = '*';           ///< the same as `safe` to allow no mine
  std::uint64_t ending = 0;  ///< the bytes after the cells, lowest first
  std::int64_t ending_bytes = 0;

  [[nodiscard]] std::int64_t line_bytes() const { return width + ending_bytes; }
};

/// Packs rows from `text` until `space` is full or a row differs from `shape` in any byte, and returns how
/// many were good. `text` holds at least `space.rows` lines, and Input::kSlack bytes past it may be read.
std::int64_t pack_rows(std::string_view text, const RowShape& shape, const RowSpace& space);

/// `shape` with the ending that follows the cells at the start of `text`, if that is a few spaces or none,
/// and then LF or CRLF. `Text` is an Input or has its `peek` and `skip`.
template <class Text>
[[nodiscard]] std::optional<RowShape> with_ending(Text& text, RowShape shape) {
  const auto width = static_cast<std::size_t>(shape.width);
  const std::string_view line = text.peek(width + sizeof shape.ending);
  for (std::size_t i = 0; i < sizeof shape.ending && width + i < line.size(); ++i) {
    const char byte = line[width + i];
    shape.ending |= std::uint64_t{static_cast<unsigned char>(byte)} << (8 * shape.ending_bytes++);
    if (byte == '\n') return shape;
    if ((byte != ' ' && byte != '\r') || (i > 0 && line[width + i - 1] == '\r')) break;
  }
  return std::nullopt;
}

/// Moves up to `most` rows from `text` to `target`, which has ClickCounter's `space` and `add`. Returns how
/// many; `text` is left at the first row that was not taken.
template <class Text, class Target>
std::int64_t move_rows(Text& text, const RowShape& shape, std::int64_t most, Target& target) {
  const std::int64_t line_bytes = shape.line_bytes();
  std::int64_t moved = 0;
  while (moved < most) {
    const std::string_view lines = text.peek(line_bytes);
    // Space is asked for in growing steps, so that a small board in a large file takes little.
    std::int64_t wanted = std::min(most - moved, moved + 512);
    if (wanted * line_bytes > std::ssize(lines)) wanted = std::ssize(lines) / line_bytes;
    if (wanted == 0) break;
    const RowSpace space = target.space(wanted);
    const std::int64_t rows = pack_rows(lines, shape, space);
    target.add(rows);
    text.skip(rows * line_bytes);
    moved += rows;
    if (rows < space.rows) break;
  }
  return moved;
}

/// The line that starts a judge's case.
struct CaseHeader {
  std::int64_t side = 0;
  std::size_t bytes = 0;
};

/// The header at the start of `text`, if it is a plain number of up to four digits and then LF or CRLF.
template <class Text>
[[nodiscard]] std::optional<CaseHeader> clean_header(Text& text) {
  constexpr std::size_t kMostDigits = 4;
  const std::string_view line = text.peek(kMostDigits + 2);
  CaseHeader header;
  while (header.bytes < std::min(kMostDigits, line.size()) && is_digit(line[header.bytes]))
    header.side = 10 * header.side + (line[header.bytes++] - '0');
  if (line.substr(header.bytes).starts_with('\r')) ++header.bytes;
  if (header.side == 0 || !line.substr(header.bytes++).starts_with('\n')) return std::nullopt;
  return header;
}

}  // namespace floodfront
