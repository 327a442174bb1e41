#include "io/boards/readers.hpp"

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront {

std::int64_t take_clean_rows(Lines& lines, const RowShape& shape, std::int64_t most, BoardSink& sink) {
  const std::optional<RowShape> whole = with_ending(lines.input(), shape);
  const std::int64_t rows = whole ? sink.take_rows(lines.input(), *whole, most) : 0;
  lines.count_skipped(rows);
  return rows;
}

void add_row(std::string_view cells, char mine, BoardSink& sink) {
  std::vector<std::uint8_t> mines(cells.size());
  std::ranges::transform(cells, mines.begin(), [mine](char cell) { return cell == mine; });
  pack_nonzero(mines, sink.space(1).words);
  sink.add(1);
}

std::string cells_of(std::string_view line) {
  std::string cells(line);
  std::size_t count = 0;
  for (std::size_t i = 0; i < line.size();) {
    const std::size_t blank = line[i] > ' ' && line[i] <= '~' ? 0 : blank_length(line.substr(i));
    if (blank == 0) cells[count++] = line[i++];
    i += blank;
  }
  cells.resize(count);
  return cells;
}

std::int64_t column_of_cell(std::string_view line, std::size_t x) {
  std::int64_t past_last = 1;
  for (std::int64_t column = 1; !line.empty(); ++column) {
    const std::size_t blank = blank_length(line);
    if (blank == 0 && x-- == 0) return column;
    if (blank == 0) past_last = column + 1;
    line.remove_prefix(std::max<std::size_t>(blank, 1));
  }
  return past_last;
}

void check_row_width(Lines& lines, std::string_view line, std::string_view cells, std::int64_t width) {
  if (std::ssize(cells) == width) return;
  const Place place{.file = lines.input().name(),
                    .line = lines.number(),
                    .column = column_of_cell(line, static_cast<std::size_t>(width))};
  throw Error(place, formatted("expected a row of {}, found {}", counted(width, "cell"),
                               with_commas(std::ssize(cells))));
}

std::vector<std::string> lines_ahead(Input& input, std::size_t bytes) {
  std::string_view head = input.peek(bytes).substr(0, bytes);
  if (head.size() == bytes) head = head.substr(0, head.find_last_of("\r\n") + 1);
  Input copy = Input::of(input.name(), head);
  Lines lines(copy);
  std::vector<std::string> found;
  while (const std::optional<std::string_view> line = lines.next()) found.emplace_back(trimmed(*line));
  return found;
}

bool is_answer(std::string_view line) {
  std::vector<std::string_view> words = split_words(line, 4);
  if (words.size() == 3 && lower_case(words[0]) == "case" && words[1].ends_with(':'))
    words = {words[1].substr(0, words[1].size() - 1), words[2]};
  return words.size() == 2 && words[0].starts_with('#') && parse_integer(words[0].substr(1)) &&
         parse_integer(words[1]);
}

void skip_answers(Lines& lines, std::string_view line, const Warn& warn) {
  const Place first = lines.place_of(trimmed(line));
  while (const std::optional<std::string_view> next = lines.next_filled()) {
    if (is_answer(*next)) continue;
    throw Error(lines.place_of(trimmed(*next)),
                "expected another answer or the end of the input, found " + in_quotes(trimmed(*next)));
  }
  if (warn) warn(Error(first, "ignoring the expected answers after the last board"));
}

}  // namespace floodfront
