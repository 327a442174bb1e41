#include "io/games/tables.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "base/text.hpp"
#include "io/rasters/label_runs.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

// Only a file with this many lines can have too many players.
bool has_a_line_for_each_player(const Input& input) {
  if (input.size().value_or(0) <= 2 * kMaxPlayers) return false;
  Input bytes = input.from(0);
  std::int64_t lines = 0;
  for (std::string_view part; lines < kMaxPlayers && !(part = bytes.peek(1)).empty(); bytes.skip(part.size()))
    lines += std::max(std::ranges::count(part, '\n'), std::ranges::count(part, '\r'));
  return lines >= kMaxPlayers;
}

void check_distinct(std::vector<Label>& labels, const Input& input) {
  if (!std::ranges::is_sorted(labels)) std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  check_player_count(std::ssize(labels), {.file = input.name()});
}

// Rows take 16 times the memory of their labels, so such a file's players are counted before any is kept.
void check_players_first(const Input& input, TableUse use) {
  Input bytes = input.from(0);
  Lines lines(bytes);
  CsvReader row(lines, true);
  const std::size_t column = find_table_columns(lines, row, use, ReadOptions().warn).player;
  std::vector<Label> labels;
  std::int64_t review = kMaxPlayers + 1;
  do {
    const auto next = static_cast<std::int64_t>(labels.size() + 1);
    labels.push_back(static_cast<Label>(
        row[column].empty() ? next : parse_whole(row[column], row.separator()).value_or(0)));
    if (std::ssize(labels) == review) {
      check_distinct(labels, input);
      review = std::ssize(labels) + kMaxPlayers / 2;
    }
  } while (row.next(true));
  check_distinct(labels, input);
}

class TableReader {
 public:
  TableReader(Input& input, TableUse use, const Warn& warn)
      : lines_(input),
        row_(lines_, true),
        use_(use),
        columns_(find_table_columns(lines_, row_, use, warn)),
        table_{.file = input.name(), .units = columns_.units} {}

  Table read(const Warn& warn) {
    if (columns_.headings.names.empty() && row_.numbers_the_columns())
      warn(Error(
          row_.place_of(0),
          formatted("taking this row as data; if it numbers the columns, name them {}", use_.wanted())));
    // A guess at 8 bytes a row, which spares most tables the copying of a growing vector.
    table_.rows.reserve(std::min<std::int64_t>(lines_.input().size().value_or(0) / 8, 1 << 20));
    first_values_.resize(columns_.headings.names.size());
    do {
      table_.rows.push_back(parse_row());
      for (std::size_t index = 0; index < std::min(row_.size(), first_values_.size()); ++index)
        if (first_values_[index].empty() && !means_missing(row_[index])) first_values_[index] = row_[index];
      if (!numbered_ && std::ssize(table_.rows) > kMaxPlayers)
        check_player_count(std::ssize(table_.rows), {.file = table_.file});
      row_names_.see(row_);
      if (row_[0].starts_with('#') && !means_missing(row_[0]) && hashed_rows_++ == 0)
        first_hashed_ = row_.place_of(0);
    } while (row_.next(true));
    warn_of_unused_numbers(warn);
    if (use_.has_points && numbered_ && columns_.headings.names.empty() && row_names_.likely())
      warn(Error({.file = table_.file},
                 "taking the first column as x; if it numbers the rows, remove it or add a header"));
    if (grouped_ && !has_decimal_points_) warn(*grouped_);
    if (uneven_) warn(*uneven_);
    if (hashed_rows_ > 0 && hashed_rows_ < table_.rows.size())
      warn(Error(first_hashed_, "taking this row as data; a comment starts with '#' and a space"));
    return std::move(table_);
  }

 private:
  // Where spreadsheets separate by semicolons, most write 1200 as 1.200. One point that cannot group
  // thousands shows that this table does not.
  void note_point(std::size_t index) {
    const std::string_view text = row_[index];
    if (row_.separator() != ';' || text.find('.') == std::string_view::npos) return;
    if (!may_group_thousands(text, '.')) {
      has_decimal_points_ = true;
    } else if (!grouped_) {
      grouped_.emplace(row_.place_of(index),
                       formatted("taking the point in {} as a decimal mark; if it groups thousands, save the "
                                 "table without grouping",
                                 in_quotes(text)));
    }
  }

  // A misspelt `speed` must not pass in silence.
  void warn_of_unused_numbers(const Warn& warn) const {
    std::string unused;
    for (std::size_t index = 0; index < columns_.headings.names.size() && unused.size() < 200; ++index)
      if (!columns_.headings.names[index].empty() &&
          (is_any_number(first_values_[index]) || means_no_limit(first_values_[index])) &&
          index != columns_.name && std::ranges::count(columns_.used(), index) == 0)
        unused += (unused.empty() ? "" : ", ") + in_quotes(columns_.headings.names[index]);
    if (unused.empty()) return;
    warn(Error({.file = table_.file, .line = columns_.line},
               formatted("ignoring {}; the columns in use are {}", unused, use_.in_use())));
  }

  // Between blanks, nothing shows which field is the empty one. It may be the last, unless that has a use.
  void check_filled() {
    const bool named = !columns_.headings.names.empty();
    if (table_.rows.empty()) filled_ = named ? columns_.count : row_.size();
    if (row_.size() == filled_) return;
    const Place place = row_.place_of(std::min(row_.size(), filled_));
    const std::string fields = counted(static_cast<std::int64_t>(filled_), "field");
    if (named &&
        std::ranges::any_of(columns_.used(), [&](auto at) { return at >= row_.size() && at != kAbsent; }))
      throw Error(place, formatted("expected {}, found {}; between blanks an empty field cannot be told, so "
                                   "fill it in or separate by commas",
                                   fields, row_.size()));
    if (!uneven_)
      uneven_.emplace(
          place, formatted("found {} after {}; taking the last ones as empty, since blanks do not show which",
                           row_.size(), fields));
  }

  TableRow parse_row() {
    if (row_.size() > columns_.count)
      throw Error(row_.place_of(columns_.count),
                  formatted("expected at most {}, found {}{}",
                            counted(static_cast<std::int64_t>(columns_.count), "column"), row_.size(),
                            table_.rows.empty() && row_.size() == columns_.headings.names.size() + 1
                                ? "; if the first names the rows, remove it"
                                : ""));
    if (row_.separator() == ' ') check_filled();
    TableRow row{.line = lines_.number()};
    if (use_.has_points) row.position = {coordinate(columns_.x, "x"), coordinate(columns_.y, "y")};
    // Without a header, the first row shows whether the players are given.
    if (table_.rows.empty())
      numbered_ = !use_.has_points || (columns_.headings.names.empty() ? !row_[columns_.player].empty()
                                                                       : columns_.player != kAbsent);
    if (numbered_) {
      row.player = player();
    } else if (!row_[columns_.player].empty()) {
      throw Error(
          row_.place_of(columns_.player),
          formatted("expected no player, as in the first row, found {}", in_quotes(row_[columns_.player])));
    }
    if (!row_[columns_.speed].empty()) row.speed = whole(columns_.speed, "a speed", 0, kNoLimit);
    if (const std::string_view limit = row_[columns_.limit]; !limit.empty())
      row.limit = means_no_limit(limit) ? kNoLimit : whole(columns_.limit, "a limit", 0, kNoLimit);
    if (columns_.z != kAbsent) table_.zs.push_back(coordinate(columns_.z, "z"));
    if (columns_.distance != kAbsent) table_.distances.push_back(distance());
    if (columns_.name != kAbsent) table_.names.emplace_back(row_[columns_.name]);
    return row;
  }

  [[nodiscard]] std::optional<Length> distance() {
    const std::string_view text = row_[columns_.distance];
    if (text.empty()) return std::nullopt;
    note_point(columns_.distance);
    if (std::optional<Length> length = parse_length(text, row_.separator())) return length;
    throw Error(row_.place_of(columns_.distance),
                formatted("expected a distance of 0 or more, such as 15 or 5um, found {}", in_quotes(text)));
  }

  [[nodiscard]] Label player() {
    const std::size_t index = columns_.player;
    if (use_.has_points && columns_.headings.names.empty() && parse_whole(row_[index]) == 0)
      throw Error(row_.place_of(index),
                  "expected a player from 1, found 0; up to five columns without a header are read as x, y, "
                  "player, speed and limit, and not as a label image");
    // ImageJ has the image's name in a column called Label.
    if (table_.rows.empty() && !columns_.headings.names.empty() && !row_[index].empty() &&
        !is_any_number(row_[index]))
      throw Error(
          row_.place_of(index),
          formatted("expected a player's number, found {}; rename the column {} if it holds no players",
                    in_quotes(row_[index]), in_quotes(columns_.headings.names[index])));
    return static_cast<Label>(whole(index, "a player", 1, std::numeric_limits<Label>::max()));
  }

  [[nodiscard]] double coordinate(std::size_t index, std::string_view axis) {
    note_point(index);
    if (const std::optional<double> value = parse_decimal(row_[index], row_.separator())) return *value;
    throw Error(row_.place_of(index), formatted("expected a number for {}, found {}{}", axis,
                                                row_[index].empty() ? "nothing" : in_quotes(row_[index]),
                                                is_any_number(row_[index])
                                                    ? ", whose comma may be a decimal mark or group thousands"
                                                    : ""));
  }

  [[nodiscard]] std::int64_t whole(std::size_t index, std::string_view what, std::int64_t least,
                                   std::int64_t most) {
    note_point(index);
    const std::optional<std::int64_t> value = parse_whole(row_[index], row_.separator());
    if (value && *value >= least && *value <= most) return *value;
    return integer_between(row_[index], least, most, formatted("{} that is a whole number", what),
                           row_.place_of(index));
  }

  Lines lines_;
  CsvReader row_;
  TableUse use_;
  TableColumns columns_;
  Table table_;
  bool numbered_ = false;
  std::size_t filled_ = 0;       // the fields in each row, if blanks separate them
  std::optional<Error> uneven_;  // about the first row that has another number
  std::size_t hashed_rows_ = 0;  // that start with '#'; if all do, they are names such as #1
  Place first_hashed_;
  RowNames row_names_;
  std::vector<std::string> first_values_;  // of each named column, which tell what it holds
  std::optional<Error> grouped_;           // about the first number whose point may group thousands
  bool has_decimal_points_ = false;
};

}  // namespace

std::string Table::name_of(const TableRow& row) const {
  return formatted("{} {}", is_geojson ? "feature" : "line", row.line);
}

Error Table::error_at(const TableRow& row, const std::string& cause) const {
  if (is_geojson) return Error({.file = file}, formatted("{}: {}", name_of(row), cause));
  return Error({.file = file, .line = row.line}, cause);
}

Table read_table(Input& input, TableUse use, const Warn& warn) {
  if (use.has_points && has_a_line_for_each_player(input)) check_players_first(input, use);
  return TableReader(input, use, warn).read(warn);
}

}  // namespace floodfront
