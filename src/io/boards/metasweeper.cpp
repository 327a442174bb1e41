// Metasweeper's .board text: "key: value" lines, "[real]" over the layout, and "[view]" over what is seen.
#include <array>

#include "base/text.hpp"
#include "io/boards/readers.hpp"
#include "io/text/rows.hpp"

namespace floodfront {
namespace {

// As emoji, a mine is a bomb, and a number is its digit and two marks.
std::string without_emoji(std::string_view line) {
  using Spelling = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Spelling, 3> kSpellings{{{"\U0001F4A3", "*"}, {"\uFE0F", ""}, {"\u20E3", ""}}};
  std::string plain;
  while (!line.empty()) {
    Spelling next{line.substr(0, 1), line.substr(0, 1)};
    for (const Spelling& spelling : kSpellings)
      if (line.starts_with(spelling.first)) next = spelling;
    plain += next.second;
    line.remove_prefix(next.first.size());
  }
  return plain;
}

}  // namespace

Layout read_metasweeper_board(Input& input) {
  Lines lines(input);
  BoardSize size;
  std::int64_t mines = -1;
  Place mines_place;
  for (std::string_view line; (line = trimmed(lines.expect("'[real]'"))) != "[real]";) {
    if (line == "[view]") lines.refuse(line, "'[real]'", "; a player's view does not fix the mines");
    const std::string_view key = trimmed(line.substr(0, line.find(':')));
    const std::string_view value = trimmed(line.substr(line.find(':') + 1));
    if (key == "rows") size.height = lines.integer(value, 1, kMaxSide, "a number of rows");
    if (key == "columns") size.width = lines.integer(value, 1, kMaxSide, "a number of columns");
    if (key == "mines") {
      mines = lines.integer(value, 0, kMaxCells, "a number of mines");
      mines_place = lines.place_of(value);
    }
  }
  if (size.width == 0 || size.height == 0 || mines < 0)
    throw Error({.file = input.name(), .line = lines.number()},
                "expected 'rows:', 'columns:' and 'mines:' before '[real]'");

  RowReader rows(lines);
  GridBuilder grid;
  rows.start(size.width);
  grid.start(size.width);
  while (rows.height() < size.height) {
    const std::string_view line = lines.expect(formatted("row {} of {}", rows.height() + 1, size.height));
    const std::string& cells = rows.split_characters(without_emoji(line)).cells;
    rows.require([](char cell) { return cell == '*' || (cell >= '0' && cell <= '8'); }, "'*' or 0 to 8");
    rows.count_row();
    std::vector<std::uint8_t> set(cells.size());
    std::ranges::transform(cells, set.begin(), [](char cell) { return cell == '*'; });
    grid.add_row(set);
  }
  std::optional<std::string_view> next = lines.next_filled();
  if (next && trimmed(*next).find_first_of("[#") != 0)
    lines.refuse(*next, "the end of the board after " + counted(size.height, "row"));
  for (; next; next = lines.next_filled())
    if (trimmed(*next).starts_with(kMetasweeperMagic)) lines.refuse(*next, "one board in a file");
  Layout layout{{grid.finish()}};
  check_mine_count(layout.board, mines, mines_place);
  return layout;
}

}  // namespace floodfront
