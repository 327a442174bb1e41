// Lines of aligned text.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace floodfront::cli {

/// The columns that printable `text` takes on a terminal. Many players' file names are in Chinese,
/// Japanese or Korean, whose characters take two, as emoji do.
[[nodiscard]] std::size_t columns_of(std::string_view text);

struct TableColumn {
  std::size_t width = 0;  ///< a wider cell pushes the rest of its line along
  bool to_right = false;
};

using TableLine = std::vector<std::string>;

/// Printable cells, one for each column and two spaces apart. The line ends in a newline, and in no spaces.
[[nodiscard]] std::string table_line(const TableLine& cells, std::span<const TableColumn> columns);

}  // namespace floodfront::cli
