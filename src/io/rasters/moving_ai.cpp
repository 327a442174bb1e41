// The .map files of the Moving AI pathfinding benchmarks: `type`, `height` and `width` lines, `map`, rows.
#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "io/rasters/raster.hpp"
#include "io/text/rows.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct MapSize {
  std::int64_t width = -1;
  std::int64_t height = -1;
};

MapSize take_header(Lines& lines) {
  MapSize size;
  while (true) {
    const std::string_view line = lines.expect("the rest of the map's header");
    const std::vector<std::string_view> words = split_words(line, 3);
    const std::string key = lower_case(words[0]);
    const bool complete = size.width >= 0 && size.height >= 0;
    if (key == "map" && words.size() == 1 && complete) return size;
    if (key == "type" && words.size() == 2) {
      if (lower_case(words[1]) != "octile") lines.refuse(words[1], "the type 'octile'");
    } else if (complete || words.size() != 2 || (key != "width" && key != "height")) {
      lines.refuse(line, complete ? "'map'" : "'height N' and 'width N'");
    } else {
      (key == "width" ? size.width : size.height) = lines.integer(words[1], 0, kNoLimit, "a " + key);
    }
  }
}

// Open ground, and swamp.
bool is_free(char cell) { return (cell == '.') | (cell == 'G') | (cell == 'S'); }

// Those, and out of bounds, trees and water.
bool is_cell(char cell) {
  return is_free(cell) | (cell == '@') | (cell == 'O') | (cell == 'T') | (cell == 'W');
}

}  // namespace

void read_moving_ai(Input& input, const TakeRow& take) {
  Lines lines(input);
  const MapSize size = take_header(lines);
  check_filled_size(size.width, size.height, {.file = input.name()});
  RowReader rows(lines);
  rows.start(size.width);
  std::vector<std::uint8_t> free;
  while (rows.height() < size.height) {
    const std::string& cells =
        rows.split_characters(lines.expect(formatted("row {} of {}", rows.height() + 1, size.height))).cells;
    rows.require([](char cell) { return is_cell(cell); }, "one of . G S @ O T W");
    rows.count_row();
    free.resize(cells.size());
    std::ranges::transform(cells, free.begin(), [](char cell) { return is_free(cell); });
    take(std::span<const std::uint8_t>(free));
  }
  if (const std::optional<std::string_view> line = lines.next_filled())
    lines.refuse(*line, "the end of the file after " + counted(size.height, "row"));
}

}  // namespace floodfront
