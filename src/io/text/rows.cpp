#include "io/text/rows.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "base/text.hpp"
#include "base/threads.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::int64_t kMegabyte = std::int64_t{1} << 20;

// Gives `shape` the ending that follows the next row's cells, if that is a few spaces or none, and then LF or
// CRLF. Strict text has LF alone.
bool find_ending(Lines& lines, RowShape& shape) {
  const auto width = static_cast<std::size_t>(shape.width);
  const std::string_view line = lines.input().peek(width + sizeof shape.ending);
  for (std::size_t i = 0; i < sizeof shape.ending && width + i < line.size(); ++i) {
    const char byte = line[width + i];
    shape.ending |= std::uint64_t{static_cast<unsigned char>(byte)} << (8 * shape.ending_bytes++);
    if (byte == '\n') return true;
    if (lines.strict() || (byte != ' ' && byte != '\r') || (i > 0 && line[width + i - 1] == '\r')) break;
  }
  return false;
}

// Fills `space` from `text`, which is left at the first row that was not taken, and returns the rows.
std::int64_t fill_from(Input& text, const RowShape& shape, RowSpace space, std::int64_t y,
                       std::vector<Source>& castles) {
  const std::int64_t line_bytes = shape.line_bytes();
  for (std::int64_t filled = 0;;) {
    const std::string_view lines = text.peek(line_bytes);
    std::int64_t ready = space.rows - filled;
    if (ready * line_bytes > std::ssize(lines)) ready = std::ssize(lines) / line_bytes;
    if (ready == 0) return filled;
    const std::int64_t rows = pack_rows(
        lines, shape, {space.words + filled * space.stride, space.stride, ready}, y + filled, castles);
    text.skip(rows * line_bytes);
    filled += rows;
    if (rows < ready || filled == space.rows) return filled;
  }
}

// The cell in a field of several characters: a digit written as 1.0 or 1.000e+00, as NumPy and pandas save
// floats, or a mine for -1. Otherwise 0.
char cell_in_number(std::string_view field) {
  const std::optional<std::int64_t> value = parse_whole(field);
  if (value == -1) return '*';
  const bool is_float = field.size() >= 3 && field.substr(1, 1).find_first_of(".eE") == 0;
  return is_float && is_digit(field[0]) && value == field[0] - '0' ? field[0] : '\0';
}

// Between blanks, 1.0 could also be three cells, so there must be a -1, or several floats and no more.
bool has_numbers_for_cells(std::string_view line) {
  if (line.find("-1") != std::string_view::npos) return true;
  const std::vector<std::string_view> first = split_words(line.substr(0, 256), 2);
  return first.size() == 2 && cell_in_number(first[0]) != 0 &&
         std::ranges::all_of(split_words(line, line.size()), cell_in_number);
}

}  // namespace

void RowReader::read_to(std::int64_t end, std::int64_t height, Symbols symbols, RowSink& sink) {
  while (height_ < end) {
    take_clean_rows(symbols, end - height_, sink);
    if (height_ < end) read_loose_row(height, symbols, sink);
  }
}

void RowReader::read_loose_row(std::int64_t height, Symbols symbols, RowSink& sink) {
  const auto row = [&] { return formatted("row {} of {}", with_commas(height_ + 1), with_commas(height)); };
  const std::optional<std::string_view> line = lines_.next_filled();
  if (!line) lines_.refuse_end(row());
  const auto belongs = [symbols](char cell) { return symbols.has(cell); };
  if (std::ranges::none_of(split_characters(*line).cells, belongs)) lines_.refuse(*line, row());
  require(belongs, symbols.players == 0 ? formatted("'{}' or '{}'", symbols.clear, symbols.set)
                                        : formatted("'.', '#' or a player from 1 to {}", symbols.players));
  count_row();
  row_.cells.append(Input::kSlack, '\0');
  sink.add(pack_rows(row_.cells, {width_, symbols}, sink.space(1), height_ - 1, castles_));
}

void RowReader::take_clean_rows(Symbols symbols, std::int64_t most, RowSink& sink) {
  RowShape shape{width_, symbols};
  if (!find_ending(lines_, shape)) return;
  // The height may be unknown and the next row loose, so a grid must prove large before threads start.
  if (const std::int64_t end = height_ + most; most * shape.line_bytes() > 2 * kMegabyte) {
    const std::int64_t trial = kMegabyte / shape.line_bytes() + 1;
    if (take_rows(shape, trial, sink) < trial) return;
    take_strips(shape, end - height_, sink);
    most = end - height_;
  }
  take_rows(shape, most, sink);
}

std::int64_t RowReader::take_rows(const RowShape& shape, std::int64_t most, RowSink& sink) {
  Input& input = lines_.input();
  std::int64_t taken = 0;
  for (bool full = true; full && taken < most;) {
    if (input.offset() >= next_report_) {
      report_progress(execution_, input.offset(), input.size().value_or(0));
      next_report_ = input.offset() + kMegabyte;
    }
    // Space grows with the rows that have come, so that a small grid or a lying header takes little.
    const RowSpace space = sink.space(std::min(most - taken, taken + 1 + kMegabyte / 8 / (width_ + 256)));
    const std::int64_t rows = fill_from(input, shape, space, height_, castles_);
    sink.add(rows);
    lines_.count_skipped(rows);
    height_ += rows;
    taken += rows;
    full = rows == space.rows;
  }
  return taken;
}

// In a clean file each row's offset is known, so each thread reads its strip through a window of its own.
void RowReader::take_strips(const RowShape& shape, std::int64_t most, RowSink& sink) {
  Input& input = lines_.input();
  most = std::min(most, (input.size().value_or(0) - input.offset()) / shape.line_bytes());
  if (most <= 0) return;
  const auto offset_of = [&](std::int64_t y) { return input.offset() + y * shape.line_bytes(); };
  const auto report = [&](std::int64_t y, std::int64_t) {
    report_progress(execution_, offset_of(y), *input.size());
  };
  std::map<std::int64_t, std::pair<Input, std::vector<Source>>> strips;
  std::mutex guard;
  const std::int64_t rows = sink.add_strips(most, {execution_.threads, report}, [&](std::int64_t first) {
    const std::scoped_lock lock(guard);
    auto& strip = strips.try_emplace(first, input.from(offset_of(first)), 0).first->second;
    return [&, y = height_ + first](const RowSpace& space) mutable {
      return fill_from(strip.first, shape, space, std::exchange(y, y + space.rows), strip.second);
    };
  });
  for (const auto& [first, strip] : strips)
    if (first < rows) castles_.insert(castles_.end(), strip.second.begin(), strip.second.end());
  input.seek(offset_of(rows));
  lines_.count_skipped(rows);
  height_ += rows;
}

const TextRow& RowReader::split_characters(std::string_view line) {
  row_.cells = line;
  row_.line = lines_.number();
  row_.columns.clear();
  std::uint8_t tight = 1;
  for (const char byte : line) tight &= static_cast<signed char>(byte) > ' ' ? 1 : 0;
  if (tight != 0 || lines_.strict()) return row_;

  std::vector<std::int64_t>& columns = row_.columns;
  columns.resize(line.size() + 1);
  const std::span<char> cells = row_.cells;
  std::int64_t* const column_of = columns.data();
  std::size_t count = 0;
  for (std::int64_t column = 1; !line.empty(); ++column) {
    const std::size_t blank = static_cast<signed char>(line[0]) > ' ' ? 0
                              : line[0] == ' '                        ? 1
                                                                      : blank_length(line);
    cells[count] = line[0];
    column_of[count] = column;
    count += blank == 0 ? 1 : 0;
    line.remove_prefix(std::max<std::size_t>(blank, 1));
  }
  columns[count] = count == 0 ? 1 : columns[count - 1] + 1;
  columns.resize(count + 1);
  row_.cells.resize(count);
  return row_;
}

const TextRow& RowReader::split_characters_or_fields(std::string_view line) {
  const bool marked =
      std::ranges::any_of(kTableMarks, [line](char mark) { return line.find(mark) != line.npos; });
  if (!marked && !has_numbers_for_cells(line)) return split_characters(line);
  row_ = {.line = lines_.number()};
  fields_.forget_separator(marked ? 0 : ' ');
  fields_.split(line);
  for (std::size_t x = 0; x < fields_.size(); ++x) {
    const std::string_view field = fields_[x];
    const char cell = field.size() == 1 ? field[0] : cell_in_number(field);
    if (field.size() != 1 && cell == 0)
      throw Error(fields_.place_of(x),
                  formatted("expected one cell in each field, found {}",
                            field.empty() ? "nothing; write '.' or 0 for a safe cell" : in_quotes(field)));
    row_.cells += cell;
    row_.columns.push_back(fields_.column_of(x));
  }
  row_.columns.push_back(row_.columns.empty() ? 1 : row_.columns.back() + 1);
  return row_;
}

void RowReader::refuse_cell(std::size_t x, std::string_view expected) const {
  throw Error(place_of(row_, x),
              formatted("expected {}, found {}", expected, quoted_character(row_.cells.substr(x))));
}

void RowReader::count(std::int64_t cells, const Place& past_width) {
  if (width_ == 0) width_ = cells;
  if (cells != width_)
    throw Error(past_width,
                formatted("expected a row of {}, found {}", counted(width_, "cell"), with_commas(cells)));
  check_filled_size(width_, ++height_, {.file = past_width.file, .line = past_width.line, .column = 1});
  spaced_rows_ += !row_.columns.empty() && row_.columns.back() - row_.columns.front() > cells ? 1 : 0;
}

Place RowReader::place_of(const TextRow& row, std::size_t x) const {
  x = std::min(x, row.cells.size());
  return {.file = lines_.input().name(),
          .line = row.line,
          .column = row.columns.empty() ? static_cast<std::int64_t>(x) + 1 : row.columns[x]};
}

std::vector<std::string_view> read_judge_line(Lines& lines, std::size_t count, std::string_view what) {
  const std::string_view line = lines.expect(what);
  // A spreadsheet may also have rewritten the rows as numbers, so its files are not read.
  if (const std::string bare = without_table_marks(line);
      declares_separator(line) ||
      (bare != line && (is_empty_row(line) || split_words(bare, count + 1).size() == count)))
    throw Error(lines.place_of(trimmed(line)),
                "expected the judges' input as plain text, found it saved as a table; remove the commas, "
                "semicolons and quotes");
  std::vector<std::string_view> words = split_words(line, count + 1);
  if (words.size() != count) lines.refuse(line, what);
  if (!lines.strict()) return words;

  std::string exact;
  for (const std::string_view word : words) {
    const std::optional<std::int64_t> number = parse_integer(word);
    exact += (exact.empty() ? "" : " ") + (number ? std::to_string(*number) : std::string(word));
  }
  if (line != exact)
    throw Error(lines.place_of(line.substr(std::ranges::mismatch(line, exact).in1 - line.begin())),
                formatted("expected exactly {}, found {}", in_quotes(exact), in_quotes(line)));
  return words;
}

}  // namespace floodfront
