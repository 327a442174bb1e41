#include "cli/results/player_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/text/csv.hpp"

namespace floodfront::cli {

void print_player_table(const std::vector<PlayerColumn>& columns, std::size_t rows, bool csv) {
  std::vector<std::size_t> widths(columns.size());
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const PlayerColumn& column = columns[index];
    if (csv || column.is_text) continue;
    widths[index] = column.heading.size();
    for (std::size_t row = 0; row < rows; ++row)
      widths[index] = std::max(widths[index], column.field(row).size());
  }
  std::string line;
  const auto print_row = [&](const auto& field_of) {
    line.clear();
    for (std::size_t index = 0; index < columns.size(); ++index) {
      std::string field = field_of(columns[index]);
      if (columns[index].is_text) field = csv ? csv_field(field) : printable(field);
      if (index > 0 && (csv || !field.empty())) line += csv ? "," : "  ";
      line.append(widths[index] - std::min(widths[index], field.size()), ' ').append(field);
    }
    results().write(line += '\n');
  };
  print_row([](const PlayerColumn& column) { return column.heading; });
  for (std::size_t row = 0; row < rows; ++row)
    print_row([row](const PlayerColumn& column) { return column.field(row); });
}

}  // namespace floodfront::cli
