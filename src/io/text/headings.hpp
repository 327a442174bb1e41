// Finding a table's columns by the names in its header.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <limits>
#include <string>
#include <vector>

#include "io/text/csv.hpp"

namespace floodfront {

/// The index of a column that is not there. Every row has an empty field at it.
inline constexpr std::size_t kAbsent = std::numeric_limits<std::size_t>::max();

struct Headings {
  Headings() = default;

  /// Takes any row for a header. It is one if the wanted columns are then found.
  explicit Headings(const CsvReader& row);

  /// The column with the first of `choices` that there is, or kAbsent.
  [[nodiscard]] std::size_t find(std::initializer_list<std::string_view> choices) const;

  /// A later column with the same name, or kAbsent.
  [[nodiscard]] std::size_t twin_of(std::size_t column) const;

  std::vector<std::string> names;  ///< in lower case
};

}  // namespace floodfront
