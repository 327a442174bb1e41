#include "cli/results/player_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/table.hpp"
#include "io/text/csv.hpp"

namespace floodfront::cli {
namespace {

std::string csv_line(const TableLine& cells) {
  std::string line;
  for (const std::string& cell : cells) line.append(cell).push_back(',');
  line.back() = '\n';
  return line;
}

}  // namespace

void print_player_table(const std::vector<PlayerColumn>& columns, std::size_t rows, bool csv) {
  std::vector<TableColumn> layout(columns.size());
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const PlayerColumn& column = columns[index];
    if (csv || column.is_text) continue;
    std::size_t width = columns_of(column.heading);
    for (std::size_t row = 0; row < rows; ++row) width = std::max(width, column.field(row).size());
    layout[index] = {.width = width, .to_right = true};
  }
  TableLine cells;
  const auto print_row = [&](const auto& field_of) {
    cells.clear();
    for (const PlayerColumn& column : columns) {
      std::string& cell = cells.emplace_back(field_of(column));
      if (column.is_text) cell = csv ? csv_field(cell) : printable(cell);
    }
    results().write(csv ? csv_line(cells) : table_line(cells, layout));
  };
  print_row([](const PlayerColumn& column) { return column.heading; });
  for (std::size_t row = 0; row < rows; ++row)
    print_row([row](const PlayerColumn& column) { return column.field(row); });
}

}  // namespace floodfront::cli
