// Which column of a table of sources or players holds what.
#pragma once

#include "io/games/tables.hpp"
#include "io/text/headings.hpp"

namespace floodfront {

struct TableColumns {
  std::size_t x = kAbsent;
  std::size_t y = kAbsent;
  std::size_t player = kAbsent;
  std::size_t speed = kAbsent;
  std::size_t limit = kAbsent;
  std::size_t count = 0;
  Headings headings{};  ///< empty if the table has no header
  std::int64_t line = 0;
  Coordinates units = Coordinates::kUnstated;

  /// Not #N/A or #REF!, which a spreadsheet writes for a value that it lacks.
  [[nodiscard]] bool is_comment(const CsvReader& row) const;
};

/// The columns that such a table must have, for messages.
[[nodiscard]] constexpr std::string_view wanted_columns(bool has_points) {
  return has_points ? "x and y" : "player, and speed or limit";
}

/// Passes over titles and the header, and leaves `row` at the first row of data. Throws Error if there is
/// none, or if a header lacks the wanted columns.
[[nodiscard]] TableColumns find_table_columns(Lines& lines, CsvReader& row, bool has_points);

}  // namespace floodfront
