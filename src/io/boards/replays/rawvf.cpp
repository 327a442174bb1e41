// RAWVF, the text form of a replay: "Key: value" lines, "Board:", the rows, and the events.
#include <algorithm>

#include "base/text.hpp"
#include "io/boards/readers.hpp"
#include "io/text/rows.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct RawvfHeader {
  BoardSize size{};
  std::optional<std::int64_t> mines{};
  Place mines_place{};
  std::optional<std::int64_t> recorded_3bv{};
};

/// In lower case; empty for a line without a colon.
std::string key_of(std::string_view line) {
  const std::size_t colon = line.find(':');
  return colon == std::string_view::npos ? "" : lower_case(trimmed(line.substr(0, colon)));
}

RawvfHeader read_header(Lines& lines) {
  RawvfHeader header;
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string key = key_of(*line);
    if (key.empty()) continue;
    const std::string_view value = trimmed(line->substr(line->find(':') + 1));
    if (key == "board" && value.empty()) {
      if (header.size.width == 0 || header.size.height == 0)
        throw Error(lines.place_of(*line), "expected 'Width:' and 'Height:' before 'Board:'");
      check_filled_size(header.size.width, header.size.height, lines.place_of(*line));
      return header;
    }
    if (key == "width") {
      header.size.width = lines.integer(value, 1, kMaxSide, "a width");
    } else if (key == "height") {
      header.size.height = lines.integer(value, 1, kMaxSide, "a height");
    } else if (key == "mines" && !value.empty()) {
      header.mines_place = lines.place_of(value);
      header.mines = lines.integer(value, 0, kMaxCells, "a number of mines");
    } else if (key == "bbbv" || key == "raw_3bv") {
      header.recorded_3bv = parse_integer(value);
    }
  }
  throw Error(lines.end_place(), "the file is cut off: expected 'Board:', found its end");
}

}  // namespace

bool looks_like_rawvf(std::string_view head) {
  for (std::size_t colon = head.find(':'); colon != std::string_view::npos; colon = head.find(':')) {
    const std::string_view start = head.substr(0, colon + 1);
    const std::string key = key_of(start.substr(start.find_last_of("\r\n") + 1));
    if (key == "rawvf_version" || key == "width") return true;
    head.remove_prefix(std::min(head.find_first_of("\r\n", colon), head.size()));
  }
  return false;
}

Layout read_rawvf(Input& input) {
  Lines lines(input);
  const RawvfHeader header = read_header(lines);
  RowReader rows(lines);
  GridBuilder mines;
  rows.start(header.size.width);
  mines.start(header.size.width);
  rows.read_to(header.size.height, header.size.height, {.clear = '0', .set = '*'}, mines);
  Layout layout{{mines.finish()}, header.recorded_3bv};
  const std::string_view after = trimmed(lines.next_filled().value_or(""));
  // An event can start with a 0, so a lone one may be all that is left of it.
  if (after.size() > 1 && after.find_first_not_of("*0") == std::string_view::npos)
    throw Error(lines.place_of(after),
                formatted("expected {} as stated, found more", counted(header.size.height, "row")));
  if (header.mines) check_mine_count(layout.board, *header.mines, header.mines_place);
  return layout;
}

}  // namespace floodfront
