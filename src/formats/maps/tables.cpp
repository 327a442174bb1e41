#include "formats/maps/tables.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "formats/csv.hpp"
#include "formats/maps/roster.hpp"
#include "formats/numbers.hpp"
#include "formats/words.hpp"
#include "grid/text.hpp"

namespace floodfront {
namespace {

using enum Coordinates;

constexpr std::size_t kAbsent = std::numeric_limits<std::size_t>::max();

// The index of each column that has a meaning.
struct TableColumns {
  std::size_t x = kAbsent;
  std::size_t y = kAbsent;
  std::size_t player = kAbsent;
  std::size_t speed = kAbsent;
  std::size_t limit = kAbsent;
  std::size_t count = 0;
};

struct AxisNames {
  std::string_view x;
  std::string_view y;
  Coordinates units;
};

// In order of preference. The centroids are scikit-image's, and the axes napari's.
constexpr std::array<AxisNames, 11> kAxisNames{{{"x", "y", kUnstated},
                                                {"col", "row", kPixel},
                                                {"column", "row", kPixel},
                                                {"centroid_x", "centroid_y", kUnstated},
                                                {"centroid-1", "centroid-0", kPixel},
                                                {"axis-1", "axis-0", kPixel},
                                                {"lon", "lat", kMap},
                                                {"lng", "lat", kMap},
                                                {"long", "lat", kMap},
                                                {"longitude", "latitude", kMap},
                                                {"easting", "northing", kMap}}};

// Of the lines that are left in a file large enough to pass kMaxPlayers, those that are sure to be rows:
// they start with a digit, and no quote before them could have opened a field.
std::int64_t plain_rows_ahead(const Input& input) {
  constexpr std::int64_t kShortestRow = 4;
  if (input.size().value_or(0) < kShortestRow * kMaxPlayers) return 0;
  std::string buffer(std::size_t{1} << 16, '\0');
  std::int64_t rows = 0;
  // The pieces overlap by a byte, and the first starts at the end of the line before.
  for (std::int64_t offset = input.offset() - 1; rows <= kMaxPlayers; offset += std::ssize(buffer) - 1) {
    const std::string_view piece(buffer.data(), input.read_at(offset, buffer));
    if (piece.size() < 2 || piece.find('"') != std::string_view::npos) break;
    for (std::size_t at = 1; at < piece.size(); ++at) rows += piece[at - 1] == '\n' && is_digit(piece[at]);
  }
  return rows;
}

class TableReader {
 public:
  TableReader(Input& input, bool has_points) : lines_(input), row_(lines_, true), has_points_(has_points) {
    table_.file = input.name();
  }

  Table read(const Warn& warn) {
    find_first_row();
    if (warn && names_.empty() && row_.numbers_the_columns())
      warn(Error(row_.place_of(0),
                 formatted("taking this row as data; if it numbers the columns, name them {}", wanted())));
    // A guess at 8 bytes a row, which spares most tables the copying of a growing vector.
    table_.rows.reserve(std::min<std::int64_t>(lines_.input().size().value_or(0) / 8, 1 << 20));
    contents_.resize(names_.size());
    do {
      if (is_comment()) continue;
      table_.rows.push_back(parse_row());
      note_contents();
      if (!numbered_) check_row_count();
      row_names_.see(row_);
    } while (row_.next());
    if (warn) warn_of_unused_numbers(warn);
    if (warn && has_points_ && numbered_ && names_.empty() && row_names_.likely())
      warn(Error({.file = table_.file},
                 "taking the first column as x; if it numbers the rows, remove it or add a header"));
    if (warn && grouped_ && !has_decimal_points_) warn(*grouped_);
    return std::move(table_);
  }

 private:
  enum class Content : std::uint8_t { kEmpty, kNumbers, kText };

  [[nodiscard]] std::string_view wanted() const {
    return has_points_ ? "x and y" : "player, and speed or limit";
  }
  [[nodiscard]] bool is_number(std::size_t index) const {
    return parse_decimal(row_[index], ';').has_value();
  }
  [[nodiscard]] bool is_comment() const {
    // Not #N/A or #REF!, which a spreadsheet writes for a value that it lacks.
    return (row_[0] == "#" || row_[0].starts_with("# ")) &&
           !is_number(has_points_ ? columns_.x : columns_.player);
  }

  // Passes over titles, and takes the header if there is one.
  void find_first_row() {
    std::optional<Error> unknown_header;
    char its_separator = 0;
    for (; row_.next(); row_.forget_separator()) {
      if (take_header()) {
        while (row_.next())
          if (!is_comment()) return;
        break;
      }
      if (holds_data()) {
        if (unknown_header && its_separator == row_.separator()) throw Error(*unknown_header);
        return take_default_columns();
      }
      if (row_.size() < 2) continue;
      std::string found;
      for (std::size_t index = 0; index < row_.size(); ++index)
        (found += index == 0 ? "" : ", ") += row_[index];
      unknown_header.emplace(row_.place_of(0),
                             formatted("expected columns named {}, found {}", wanted(), in_quotes(found)));
      its_separator = row_.separator();
    }
    if (unknown_header && names_.empty()) throw Error(*unknown_header);
    throw Error(lines_.end_place(), formatted("expected a row with {}, found the end of the file", wanted()));
  }

  // A title may have a number among its words, but not as its first.
  [[nodiscard]] bool holds_data() const {
    if (row_[0].starts_with('#')) return false;
    const std::size_t fields = row_.separator() == ' ' ? 1 : row_.size();
    for (std::size_t index = 0; index < fields; ++index)
      if (is_number(index)) return true;
    return false;
  }

  bool take_header() {
    names_.clear();
    // numpy.savetxt puts "# " before its header.
    for (std::size_t index = row_.separator() == ' ' && row_[0] == "#" ? 1 : 0; index < row_.size(); ++index)
      names_.push_back(lower_case(trimmed(row_[index].substr(row_[index].starts_with('#') ? 1 : 0))));
    columns_ = {.player = column_named({"player", "players", "label", "labels"}),
                .speed = column_named({"speed", "speeds"}),
                .limit = column_named({"limit", "limits"}),
                .count = names_.size()};
    if (has_points_ ? take_axes()
                    : columns_.player != kAbsent && std::min(columns_.speed, columns_.limit) != kAbsent) {
      header_line_ = lines_.number();
      return true;
    }
    names_.clear();
    return false;
  }

  bool take_axes() {
    for (const AxisNames& axes : kAxisNames) {
      columns_.x = column_named({axes.x});
      columns_.y = column_named({axes.y});
      if (columns_.x == kAbsent || columns_.y == kAbsent) continue;
      // In a volume, the first two axes are z and y.
      if (const std::size_t third = column_named({"centroid-2", "axis-2"});
          third != kAbsent && axes.x.ends_with("-1"))
        throw Error(row_.place_of(third),
                    formatted("expected points on two axes, found a third, {}; name the two to use x and y",
                              in_quotes(names_[third])));
      table_.units = axes.units;
      return true;
    }
    return false;
  }

  [[nodiscard]] std::size_t column_named(std::initializer_list<std::string_view> choices) const {
    for (const std::string_view name : choices) {
      const auto found = std::ranges::find(names_, name);
      if (found == names_.end()) continue;
      if (const auto again = std::find(found + 1, names_.end(), name); again != names_.end())
        throw Error(row_.place_of(again - names_.begin()),
                    formatted("expected one column named '{}', found two", name));
      return found - names_.begin();
    }
    return kAbsent;
  }

  void take_default_columns() {
    columns_ = has_points_ ? TableColumns{0, 1, 2, 3, 4, 5} : TableColumns{kAbsent, kAbsent, 0, 1, 2, 3};
  }

  // Without a column for them, each row is a player. A file's rows are counted far sooner than they are kept.
  void check_row_count() {
    const std::int64_t ahead = table_.rows.size() == 1 ? plain_rows_ahead(lines_.input()) : 0;
    if (const std::int64_t rows = std::ssize(table_.rows) + ahead; rows > kMaxPlayers)
      check_player_count(rows, table_.place_of(table_.rows.back()));
  }

  // The first filled cell of a column tells what it holds.
  void note_contents() {
    for (std::size_t index = 0; index < std::min(row_.size(), contents_.size()); ++index)
      if (contents_[index] == Content::kEmpty && !means_missing(row_[index]))
        contents_[index] =
            is_number(index) || means_no_limit(row_[index]) ? Content::kNumbers : Content::kText;
  }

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
    const std::array used{columns_.x, columns_.y, columns_.player, columns_.speed, columns_.limit};
    std::string unused;
    for (std::size_t index = 0; index < names_.size() && unused.size() < 200; ++index)
      if (!names_[index].empty() && contents_[index] == Content::kNumbers &&
          std::ranges::count(used, index) == 0)
        unused += (unused.empty() ? "" : ", ") + in_quotes(names_[index]);
    if (unused.empty()) return;
    warn(Error({.file = table_.file, .line = header_line_},
               formatted("ignoring {}; the columns in use are {}player, speed and limit", unused,
                         has_points_ ? "x, y, " : "")));
  }

  TableRow parse_row() {
    if (row_.size() > columns_.count)
      throw Error(row_.place_of(columns_.count),
                  formatted("expected at most {}, found {}{}",
                            counted(static_cast<std::int64_t>(columns_.count), "column"), row_.size(),
                            table_.rows.empty() && row_.size() == names_.size() + 1
                                ? "; if the first names the rows, remove it"
                                : ""));
    TableRow row{.line = lines_.number()};
    if (has_points_) row.position = {coordinate(columns_.x, "x"), coordinate(columns_.y, "y")};
    // Without a header, the first row shows whether the players are given.
    if (table_.rows.empty())
      numbered_ =
          !has_points_ || (names_.empty() ? !row_[columns_.player].empty() : columns_.player != kAbsent);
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
    return row;
  }

  [[nodiscard]] Label player() {
    const std::size_t index = columns_.player;
    if (has_points_ && names_.empty() && parse_whole(row_[index]) == 0)
      throw Error(row_.place_of(index),
                  "expected a player from 1, found 0; up to five columns without a header are read as x, y, "
                  "player, speed and limit, and not as a label image");
    // ImageJ has the image's name in a column called Label.
    if (table_.rows.empty() && !names_.empty() && !row_[index].empty() && !is_number(index))
      throw Error(
          row_.place_of(index),
          formatted("expected a player's number, found {}; rename the column {} if it holds no players",
                    in_quotes(row_[index]), in_quotes(names_[index])));
    return static_cast<Label>(whole(index, "a player", 1, std::numeric_limits<Label>::max()));
  }

  [[nodiscard]] double coordinate(std::size_t index, std::string_view axis) {
    note_point(index);
    if (const std::optional<double> value = parse_decimal(row_[index], row_.separator())) return *value;
    throw Error(row_.place_of(index),
                formatted("expected a number for {}, found {}{}", axis,
                          row_[index].empty() ? "nothing" : in_quotes(row_[index]),
                          is_number(index) ? ", whose comma may be a decimal mark or group thousands" : ""));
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
  bool has_points_;
  Table table_;
  std::vector<std::string> names_;  // of the header; empty without one
  std::int64_t header_line_ = 0;
  TableColumns columns_;
  bool numbered_ = false;
  RowNames row_names_;
  std::vector<Content> contents_;  // of each named column
  std::optional<Error> grouped_;   // about the first number whose point may group thousands
  bool has_decimal_points_ = false;
};

}  // namespace

Table read_source_table(Input& input, const Warn& warn) { return TableReader(input, true).read(warn); }

Table read_player_table(Input& input, const Warn& warn) { return TableReader(input, false).read(warn); }

}  // namespace floodfront
