// RAWVF, the text form of a replay: "Key: value" lines, "Board:", the rows, and the events.
#include <algorithm>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "io/boards/replays/replays.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::string_view kCells = "*0";

struct Header {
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

Header read_header(Lines& lines) {
  Header header;
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string key = key_of(*line);
    if (key.empty()) continue;
    const std::string_view value = trimmed(line->substr(line->find(':') + 1));
    if (key == "board" && value.empty()) {
      if (header.size.width == 0 || header.size.height == 0)
        throw Error(lines.place_of(*line), "expected 'Width:' and 'Height:' before 'Board:'");
      check_board_size(header.size, lines.place_of(*line));
      return header;
    }
    if (key == "width") {
      header.size.width = integer_between(value, 1, kMaxSide, "a width", lines.place_of(value));
    } else if (key == "height") {
      header.size.height = integer_between(value, 1, kMaxSide, "a height", lines.place_of(value));
    } else if (key == "mines" && !value.empty()) {
      header.mines_place = lines.place_of(value);
      header.mines = integer_between(value, 0, kMaxCells, "a number of mines", header.mines_place);
    } else if (key == "bbbv" || key == "raw_3bv") {
      header.recorded_3bv = parse_integer(value);
    }
  }
  throw Error(lines.end_place(), "the file is cut off: expected 'Board:', found its end");
}

/// Memory is taken as rows arrive, not as the header promises.
Board read_rows(Lines& lines, BoardSize size) {
  std::vector<Word> words;
  std::vector<std::uint8_t> cells;
  for (std::int64_t y = 0; y < size.height; ++y) {
    const std::optional<std::string_view> line = lines.next_filled();
    if (!line)
      throw Error(lines.end_place(), formatted("the file is cut off: expected {}, found {}",
                                               counted(size.height, "row"), with_commas(y)));
    const std::string_view row = trimmed(*line);
    if (const std::size_t bad = row.find_first_not_of(kCells); bad != std::string_view::npos)
      throw Error(lines.place_of(row.substr(bad)), formatted("expected '*' or '0' in row {} of {}, found {}",
                                                             y + 1, size.height, in_quotes(row.substr(bad))));
    if (std::ssize(row) != size.width)
      throw Error(lines.place_of(row), formatted("the row is {}: expected {}, found {}",
                                                 std::ssize(row) < size.width ? "cut off" : "too long",
                                                 counted(size.width, "cell"), with_commas(std::ssize(row))));
    cells.resize(row.size());
    std::ranges::transform(row, cells.begin(), [](char cell) { return cell == '*'; });
    words.resize(words.size() + words_for(size.width));
    pack_nonzero(cells, &words[words.size() - words_for(size.width)]);
  }
  return {BitGrid::from_words(size.width, size.height, std::move(words))};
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
  const Header header = read_header(lines);
  Layout layout{read_rows(lines, header.size), header.recorded_3bv};
  const std::string_view after = trimmed(lines.next_filled().value_or(""));
  // An event can start with a 0, so a lone one may be all that is left of it.
  if (after.size() > 1 && after.find_first_not_of(kCells) == std::string_view::npos)
    throw Error(lines.place_of(after),
                formatted("expected {} as stated, found more", counted(header.size.height, "row")));
  if (header.mines) check_mine_count(layout.board, *header.mines, header.mines_place);
  return layout;
}

}  // namespace floodfront
