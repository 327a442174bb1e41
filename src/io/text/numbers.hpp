// Numbers as spreadsheets and scripts write them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace floodfront {

/// Whether `mark` stands in `number` as the comma does in 1,234.
[[nodiscard]] bool may_group_thousands(std::string_view number, char mark);

/// Any floating-point number, NaN and infinity too, with a point or a comma as its decimal mark.
[[nodiscard]] std::optional<double> parse_real(std::string_view text);

/// A finite decimal number, with or without an exponent. `separator` is that of the number's table. A
/// comma is a decimal mark, except where it might as well group thousands: 1,234 outside semicolon tables.
[[nodiscard]] std::optional<double> parse_decimal(std::string_view text, char separator = ',');

/// Whether `text` is such a number in a table with any separator.
[[nodiscard]] inline bool is_any_number(std::string_view text) {
  return parse_decimal(text, ';').has_value();
}

/// `parse_decimal` for a whole number, which may be written as 3, 3.0 or 3e0.
[[nodiscard]] std::optional<std::int64_t> parse_whole(std::string_view text, char separator = ',');

/// Whether `text` is empty, or a word for a missing value, such as "NA".
[[nodiscard]] bool means_missing(std::string_view text);

/// Whether `text` is a word for no limit, such as "none" or "inf".
[[nodiscard]] bool means_no_limit(std::string_view text);

}  // namespace floodfront
