#include "cli/table.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace floodfront::cli {

// fmt pads by columns, and no text has more of them than bytes. It is too slow for millions of numbers.
std::size_t columns_of(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return text.size();
  const std::size_t padding = formatted("{:{}}", text, text.size()).size() - text.size();
  return text.size() - padding;
}

std::string table_line(const TableLine& cells, std::span<const TableColumn> columns) {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::size_t padding = columns[i].width - std::min(columns_of(cells[i]), columns[i].width);
    const std::size_t before = columns[i].to_right ? padding : 0;
    line.append(before, ' ').append(cells[i]).append(padding - before + 2, ' ');
  }
  line.erase(line.find_last_not_of(' ') + 1);
  line += '\n';
  return line;
}

}  // namespace floodfront::cli
