// The vector path: rows as programs write them, with a character a cell and the same bytes after each row.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/row_sink.hpp"
#include "floodfront/expansion.hpp"

namespace floodfront {

/// The characters of a grid that has two kinds of cells.
struct Symbols {
  char clear = '.';
  char set = '*';   ///< the same as `clear` to allow no other
  int players = 0;  ///< the digits from 1 to this are castles, which are set too

  [[nodiscard]] bool is_castle(char cell) const { return cell >= '1' && cell <= '0' + players; }
  /// Without branches, so that a loop of it is vectorised.
  [[nodiscard]] bool has(char cell) const {
    const bool castle = is_castle(cell);
    return (cell == clear) | (cell == set) | castle;
  }
};

struct RowShape {
  std::int64_t width = 0;
  Symbols symbols{};
  std::uint64_t ending = 0;  ///< the bytes after the cells, lowest first
  std::int64_t ending_bytes = 0;

  [[nodiscard]] std::int64_t line_bytes() const { return width + ending_bytes; }
};

/// Packs rows from `text` until `space` is full or a row differs from `shape` in any byte, and returns how
/// many were good. Their castles, counting rows from `y`, are added to `castles`. `text` holds at least
/// `space.rows` lines, and Input::kSlack bytes past it may be read.
std::int64_t pack_rows(std::string_view text, const RowShape& shape, const RowSpace& space, std::int64_t y,
                       std::vector<Source>& castles);

}  // namespace floodfront
