#include "cli/table.hpp"

#include "base/text.hpp"

namespace floodfront::cli {

// fmt pads by columns, and no text has more of them than bytes.
std::size_t columns_of(std::string_view text) {
  const std::size_t padding = formatted("{:{}}", text, text.size()).size() - text.size();
  return text.size() - padding;
}

std::string table_line(const TableLine& cells, std::span<const TableColumn> columns) {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i)
    line += columns[i].to_right ? formatted("{:>{}}  ", cells[i], columns[i].width)
                                : formatted("{:{}}  ", cells[i], columns[i].width);
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

}  // namespace floodfront::cli
