#include "io/rasters/text_grid.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "io/text/csv.hpp"
#include "io/text/lines.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::string_view kSeparators = " \t,;";
constexpr std::string_view kSaveBare = "save the grid without a header or an index";
constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view next_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    line = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (is_empty_row(line)) line = {};
  }
  return line;
}

bool is_separated(std::string_view line) {
  return line.find_first_of(kSeparators) != kNowhere || split_words(line, 2).size() > 1;
}

// `N M P`, P speeds, and a row of M cells without separators would pass for three rows of a drawing.
bool is_judge_input(std::string_view text) {
  const std::vector<std::string_view> sizes = split_words(next_line(text), 4);
  const std::vector<std::string_view> speeds = split_words(next_line(text), 10);
  const std::string_view row = next_line(text);
  return sizes.size() == 3 && parse_integer(sizes[0]) && parse_integer(sizes[1]) == std::ssize(row) &&
         parse_integer(sizes[2]) == std::ssize(speeds) && !is_separated(row);
}

// Whether some cell between separators is a `.` or a `#`, as opposed to a decimal point or a comment.
bool has_mark_for_cell(std::string_view text) {
  const auto is_edge = [text](std::size_t at) {
    return at >= text.size() || std::string_view(" \t,;\"\r\n").find(text[at]) != kNowhere ||
           (text[at] & 0x80) != 0;
  };
  for (std::size_t at = 0; at < text.size(); ++at)
    if ((text[at] == '.' || text[at] == '#') && is_edge(at - 1) && is_edge(at + 1)) return true;
  return false;
}

bool has_words(std::string_view text) {
  return std::ranges::any_of(
      text, [](char byte) { return (byte | 32) >= 'a' && (byte | 32) <= 'z' && (byte | 32) != 'e'; });
}

// Without a header, a table of sources has up to five columns.
bool is_wider_than_points(std::string_view line) {
  constexpr std::size_t kPointColumns = 5;
  Input input = Input::of("", line.substr(0, 4096));
  Lines lines(input);
  CsvReader table(lines, true);
  try {
    return table.next() && table.size() > kPointColumns;
  } catch (const Error&) {
    return false;  // A quote runs on past this line. The table's reader can tell whether it ends, and where.
  }
}

class GridReader {
 public:
  GridReader(Input& input, TextKind kind, const TakeRow& take_values, const TakeRow& take_ground)
      : lines_(input),
        drawing_(kind == TextKind::kDrawing),
        take_values_(take_values),
        take_ground_(take_ground) {}

  void read_characters() {
    std::vector<std::uint8_t> values;
    while (const std::optional<std::string_view> line = lines_.next_filled()) {
      const std::string_view cells = trimmed(*line);
      check_characters(cells);
      if (!has_width(cells.size()))
        refuse_width(lines_.place_of(cells.substr(std::min(width_, cells.size()))), cells.size());
      values.resize(width_);
      ground_.resize(width_);
      std::ranges::transform(cells, values.begin(),
                             [](char cell) { return is_digit(cell) ? cell - '0' : 0; });
      std::ranges::transform(cells, ground_.begin(), [](char cell) { return cell != '#'; });
      hand_over(std::span<const std::uint8_t>(values));
    }
  }

  void read_fields(const Warn& warn) {
    CsvReader row(lines_, true);
    std::vector<std::int64_t> values;
    while (row.next()) {
      if (warn) watch(row, warn);
      values.resize(row.size());
      ground_.resize(row.size());
      for (std::size_t x = 0; x < row.size(); ++x) {
        values[x] = drawing_ && row[x].size() == 1 && is_mark(row[x][0]) ? 0 : number_in(row, x);
        ground_[x] = row[x] == "#" ? 0 : 1;
      }
      if (!has_width(row.size())) refuse_width(row.place_of(width_), row.size());
      hand_over(std::span<const std::int64_t>(values));
    }
    if (warn && row_names_.likely())
      warn(Error({.file = lines_.input().name()},
                 formatted("taking the first column as cells; if it numbers the rows, {}", kSaveBare)));
  }

  void finish() const {
    if (height_ == 0) throw Error(lines_.end_place(), "expected a grid, found an empty file");
  }

 private:
  static bool is_mark(char cell) { return (cell == '.') | (cell == '#') | (cell == '='); }

  // For what a table's writer adds or leaves out, and what may also be meant as it stands.
  void watch(const CsvReader& row, const Warn& warn) {
    row_names_.see(row);
    // A mask may well start with 0, 1.
    if (height_ == 0 && row.size() > 2 && row.numbers_the_columns())
      warn(Error(row.place_of(0),
                 formatted("taking this row as cells; if it numbers the columns, {}", kSaveBare)));
    if (row.first_empty_row() != 0 && !std::exchange(warned_of_gap_, true))
      warn(Error({.file = lines_.input().name(), .line = row.first_empty_row()},
                 "leaving out this row of empty fields; if it is a row of cells, give them values"));
  }

  [[nodiscard]] std::string_view advice_on(std::string_view text) const {
    return height_ == 0 && has_words(text) ? "; remove any title or heading" : "";
  }

  void check_characters(std::string_view cells) const {
    const auto belongs = [drawing = drawing_](char cell) {
      const bool digit = is_digit(cell);
      return drawing ? is_mark(cell) | (digit & (cell != '0')) : digit;
    };
    std::uint8_t all_belong = 1;
    for (const char cell : cells) all_belong &= belongs(cell) ? 1 : 0;
    if (all_belong != 0) return;
    const std::string_view rest = cells.substr(std::ranges::find_if_not(cells, belongs) - cells.begin());
    throw Error(lines_.place_of(rest),
                formatted("expected {}, found {}{}", drawing_ ? "'.', '#' or a digit from 1 to 9" : "a digit",
                          quoted_character(rest), advice_on(cells)));
  }

  [[nodiscard]] std::int64_t number_in(const CsvReader& row, std::size_t x) const {
    const std::optional<std::int64_t> value = parse_whole(row[x], row.separator());
    if (value && *value > (drawing_ ? 0 : kNoData)) return *value;
    throw Error(
        row.place_of(x),
        formatted("expected {}, found {}{}", drawing_ ? "'.', '#' or a player from 1" : "a whole number",
                  row[x].empty() ? "nothing" : in_quotes(row[x]), advice_on(row[x])));
  }

  bool has_width(std::size_t cells) {
    if (height_ == 0) width_ = cells;
    return cells == width_;
  }

  [[noreturn]] void refuse_width(const Place& place, std::size_t cells) const {
    throw Error(place, formatted("expected a row of {}, like the first, found {}",
                                 counted(static_cast<std::int64_t>(width_), "cell"), cells));
  }

  void hand_over(const RasterRow& values) {
    check_raster_size(static_cast<std::int64_t>(width_), ++height_,
                      {.file = lines_.input().name(), .line = lines_.number()});
    take_values_(values);
    if (drawing_) take_ground_(std::span<const std::uint8_t>(ground_));
  }

  Lines lines_;
  bool drawing_;
  const TakeRow& take_values_;
  const TakeRow& take_ground_;
  std::size_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<std::uint8_t> ground_;
  RowNames row_names_;
  bool warned_of_gap_ = false;
};

}  // namespace

TextLayout text_layout_of(Input& input, RasterUse use) {
  constexpr std::size_t kHeadBytes = std::size_t{1} << 20;
  input.decode_text();
  const std::string_view head = input.peek(kHeadBytes).substr(0, kHeadBytes);
  if (is_judge_input(head))
    throw JudgeInputAsGrid({.file = input.name()}, "expected a grid, found the judges' input");
  std::string_view rest = head;
  const std::string_view first = next_line(rest);
  const bool may_be_points = use == RasterUse::kLabels;
  if (!is_separated(first)) {
    // A title may stand above a table.
    if (may_be_points && is_separated(rest) && first.find_first_not_of(".#=0123456789") != kNowhere)
      return {TextKind::kPoints};
    const bool digits =
        head.find('0') != kNowhere && head.find('.') == kNowhere && head.find('#') == kNowhere;
    return {digits ? TextKind::kNumbers : TextKind::kDrawing};
  }
  // Separated cells show their kind sooner, and are slower to search.
  const std::string_view start = head.substr(0, kHeadBytes / 16);
  if (may_be_points && has_words(start)) return {TextKind::kPoints};
  if (has_mark_for_cell(start)) return {TextKind::kDrawing, true};
  if (may_be_points && !is_wider_than_points(first)) return {TextKind::kPoints};
  return {TextKind::kNumbers, true};
}

void read_text_grid(Input& input, TextLayout layout, const TakeRow& take_values, const TakeRow& take_ground,
                    const Warn& warn) {
  GridReader reader(input, layout.kind, take_values, take_ground);
  if (layout.separated) {
    reader.read_fields(warn);
  } else {
    reader.read_characters();
  }
  reader.finish();
}

}  // namespace floodfront
