#include "formats/board_text.hpp"

#include "formats/lines.hpp"
#include "grid/text.hpp"

namespace floodfront {
namespace {

void add_row(const Lines& lines, std::string_view line, std::int64_t width,
             std::vector<std::uint8_t>& cells) {
  if (std::ssize(line) != width)
    throw Error(lines.place_of(line), formatted("expected {} cells, found {}", width, line.size()));
  for (std::size_t x = 0; x < line.size(); ++x) {
    if (line[x] != '*' && line[x] != '.')
      throw Error(lines.place_of(line.substr(x)),
                  "expected '.' or '*', found " + in_quotes(line.substr(x, 1)));
    cells.push_back(line[x] == '*' ? 1 : 0);
  }
}

}  // namespace

void read_text_boards(Input& input, const BoardTextOptions& /*options*/,
                      const std::function<void(BoardPosition, Board)>& take) {
  Lines lines(input);
  const auto needed = [&] {
    if (const auto line = lines.next_filled()) return trimmed(*line);
    throw Error(lines.end_place(), "expected more, found the end of the input");
  };
  std::optional<std::string_view> line = needed();
  const std::optional<std::int64_t> cases = parse_integer(*line);
  for (std::int64_t number = 1; cases ? number <= *cases : line.has_value(); ++number) {
    std::vector<std::uint8_t> cells;
    const std::int64_t width =
        cases ? integer_between(needed(), 1, kMaxSide, "N") : std::ssize(trimmed(*line));
    for (std::int64_t y = 0; cases && y < width; ++y) add_row(lines, needed(), width, cells);
    for (; !cases && line && !trimmed(*line).empty(); line = lines.next())
      add_row(lines, trimmed(*line), width, cells);
    take({number, cases.has_value()}, {BitGrid::from_bytes(width, std::ssize(cells) / width, cells)});
    if (!cases) line = lines.next_filled();
  }
}

void count_text_boards(Input& input, const BoardTextOptions& options, const Execution& execution,
                       const std::function<void(BoardPosition, std::int64_t clicks)>& take) {
  read_text_boards(input, options, [&](BoardPosition position, const Board& board) {
    take(position, min_clicks(board, execution));
  });
}

}  // namespace floodfront
