// Which column of a table of sources or players holds what.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "io/games/tables.hpp"
#include "io/text/csv.hpp"

namespace floodfront {

/// The index of a column that is not there. Every row has an empty field at it.
inline constexpr std::size_t kAbsent = std::numeric_limits<std::size_t>::max();

struct TableHeader {
  std::size_t x = kAbsent;
  std::size_t y = kAbsent;
  std::size_t player = kAbsent;
  std::size_t speed = kAbsent;
  std::size_t limit = kAbsent;
  std::size_t columns = 0;
  std::vector<std::string> names{};  ///< in lower case; empty if the table has no header
  std::int64_t line = 0;
  Coordinates units = Coordinates::kUnstated;

  [[nodiscard]] bool is_comment(const CsvReader& row) const;
};

/// The columns that such a table must have, for messages.
[[nodiscard]] constexpr std::string_view wanted_columns(bool has_points) {
  return has_points ? "x and y" : "player, and speed or limit";
}

/// Passes over titles and the header, and leaves `row` at the first row of data. Throws Error if there is
/// none, or if a header lacks the wanted columns.
[[nodiscard]] TableHeader read_table_header(Lines& lines, CsvReader& row, bool has_points);

}  // namespace floodfront
