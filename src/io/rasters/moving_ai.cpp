// The .map files of the Moving AI pathfinding benchmarks: `type`, `height` and `width` lines, `map`, rows.
#include <algorithm>
#include <limits>
#include <vector>

#include "base/text.hpp"
#include "io/rasters/raster.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct MapSize {
  std::int64_t width = -1;
  std::int64_t height = -1;
};

MapSize take_header(Lines& lines) {
  MapSize size;
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    const std::vector<std::string_view> words = split_words(*line, 3);
    const std::string key = lower_case(words[0]);
    const bool complete = size.width >= 0 && size.height >= 0;
    if (key == "map" && words.size() == 1 && complete) {
      check_raster_size(size.width, size.height, {.file = lines.input().name()});
      return size;
    }
    if (key == "type" && words.size() == 2) {
      if (lower_case(words[1]) == "octile") continue;
      throw Error(lines.place_of(words[1]),
                  formatted("expected the type 'octile', found {}", in_quotes(words[1])));
    }
    if (complete || words.size() != 2 || (key != "width" && key != "height"))
      throw Error(lines.place_of(words[0]),
                  formatted("expected {}, found {}", complete ? "'map'" : "'height N' and 'width N'",
                            in_quotes(trimmed(*line))));
    (key == "width" ? size.width : size.height) = integer_between(
        words[1], 0, std::numeric_limits<std::int64_t>::max(), "a " + key, lines.place_of(words[1]));
  }
  throw Error(lines.end_place(), "expected the rest of the map's header, found the end of the file");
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
  std::vector<std::uint8_t> row;
  for (std::int64_t y = 0; y < size.height; ++y) {
    const std::optional<std::string_view> line = lines.next_filled();
    if (!line)
      throw Error(lines.end_place(), formatted("expected {}, found the end of the file after {}",
                                               counted(size.height, "row"), y));
    const std::string_view cells = trimmed(*line);
    std::uint8_t all_known = 1;
    for (const char cell : cells) all_known &= is_cell(cell) ? 1 : 0;
    if (all_known == 0) {
      const std::string_view rest = cells.substr(std::ranges::find_if_not(cells, is_cell) - cells.begin());
      throw Error(lines.place_of(rest),
                  formatted("expected one of . G S @ O T W, found {}", quoted_character(rest)));
    }
    if (std::ssize(cells) != size.width)
      throw Error(lines.place_of(cells.substr(std::min(std::ssize(cells), size.width))),
                  formatted("expected a row of {}, found {}", counted(size.width, "cell"), cells.size()));
    row.resize(cells.size());
    std::ranges::transform(cells, row.begin(), [](char cell) { return is_free(cell); });
    take(std::span<const std::uint8_t>(row));
  }
  if (const std::optional<std::string_view> line = lines.next_filled())
    throw Error(lines.place_of(*line), formatted("expected the end of the file after {}, found {}",
                                                 counted(size.height, "row"), in_quotes(*line)));
}

}  // namespace floodfront
