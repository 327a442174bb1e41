// Maps and labels as text: drawn with `.`, `#` and digits, or as rows of numbers.
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "io/rasters/raster.hpp"
#include "io/text/numbers.hpp"
#include "io/text/rows.hpp"
#include "io/text/titles.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::string_view kSaveBare = "save the grid without a header or an index";

bool is_mark(char cell) { return (cell == '.') | (cell == '#') | (cell == '='); }

void read_characters(Lines& lines, const TakeRow& take_values, const TakeRow& take_ground) {
  RowReader rows(lines);
  std::vector<std::uint8_t> values;
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    const std::string& cells = rows.split_characters(*line).cells;
    if (take_ground) {
      rows.require([](char cell) { return is_mark(cell) | ((cell >= '1') & (cell <= '9')); },
                   "'.', '#' or a digit from 1 to 9");
    } else {
      rows.require([](char cell) { return is_digit(cell); }, "a digit");
    }
    rows.count_row();
    values.resize(cells.size());
    std::ranges::transform(cells, values.begin(), [](char cell) { return is_digit(cell) ? cell - '0' : 0; });
    take_values(std::span<const std::uint8_t>(values));
    if (!take_ground) continue;
    std::ranges::transform(cells, values.begin(), [](char cell) { return cell != '#'; });
    take_ground(std::span<const std::uint8_t>(values));
  }
}

std::int64_t number_in(const CsvReader& row, std::size_t x, bool drawing) {
  if (drawing && row[x].size() == 1 && is_mark(row[x][0])) return 0;
  const std::optional<std::int64_t> value = parse_whole(row[x], row.separator());
  if (value > (drawing ? 0 : kNoData)) return *value;
  throw Error(row.place_of(x),
              formatted("expected {}, found {}", drawing ? "'.', '#' or a player from 1" : "a whole number",
                        row[x].empty() ? "nothing" : in_quotes(row[x])));
}

double real_in(const CsvReader& row, std::size_t x) {
  if (means_missing(row[x]) && !row[x].empty()) return NAN;
  if (means_no_limit(row[x])) return INFINITY;
  if (const std::optional<double> value = parse_decimal(row[x], row.separator())) return *value;
  throw Error(row.place_of(x), formatted("expected a number, or nan for a wall, found {}",
                                         row[x].empty() ? "nothing" : in_quotes(row[x])));
}

// The warnings are of what a table's writer adds or leaves out, and what may also be meant as it stands.
void read_fields(Lines& lines, const RasterRequest& request, const TakeRow& take_ground, const Warn& warn) {
  const std::string& file = lines.input().name();
  RowReader rows(lines);
  CsvReader row(lines, true);
  RowNames row_names;
  std::vector<std::int64_t> values;
  std::vector<double> reals;
  std::vector<std::uint8_t> ground;
  for (bool warned_of_gap = false; row.next();) {
    row_names.see(row);
    // A mask may well start with 0, 1.
    if (rows.height() == 0 && row.size() > 2 && row.numbers_the_columns())
      warn(Error(row.place_of(0),
                 formatted("taking this row as cells; if it numbers the columns, {}", kSaveBare)));
    if (row.first_empty_row() != 0 && !std::exchange(warned_of_gap, true))
      warn(Error({.file = file, .line = row.first_empty_row()},
                 "leaving out this row of empty fields; if it is a row of cells, give them values"));
    if (request.take_reals) {
      reals.resize(row.size());
      for (std::size_t x = 0; x < row.size(); ++x) reals[x] = real_in(row, x);
      rows.count_row(row);
      request.take_reals(reals);
      continue;
    }
    values.resize(row.size());
    ground.resize(row.size());
    for (std::size_t x = 0; x < row.size(); ++x) {
      values[x] = number_in(row, x, take_ground != nullptr);
      ground[x] = row[x] == "#" ? 0 : 1;
    }
    rows.count_row(row);
    request.take(std::span<const std::int64_t>(values));
    if (take_ground) take_ground(std::span<const std::uint8_t>(ground));
  }
  if (row_names.likely())
    warn(Error({.file = file},
               formatted("taking the first column as cells; if it numbers the rows, {}", kSaveBare)));
}

}  // namespace

void read_text_grid(Input& input, const RasterRequest& request, const TakeRow& take_ground,
                    const Warn& warn) {
  Lines lines(input);
  Input ahead = input.text_ahead(std::size_t{1} << 16);
  Lines first_lines(ahead);
  const std::string first(next_row(first_lines).value_or(""));
  if (first.empty()) throw Error(first_lines.end_place(), "expected a grid, found an empty file");
  if (!request.take_reals && looks_like_words(first))
    refuse_words(lines, *next_row(lines), "a grid", [](Input& below) {
      static_cast<void>(
          read_layer(below, recognise(below, Role::kMap), Role::kMap, {{0, 0}}, ReadOptions().warn));
    });
  is_separated(trimmed(first)) ? read_fields(lines, request, take_ground, warn)
                               : read_characters(lines, request.take, take_ground);
}

}  // namespace floodfront
