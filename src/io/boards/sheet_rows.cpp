#include "io/boards/sheet_rows.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/csv.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

// Such as 1.0 or 1.000e+00, as NumPy and pandas save floats.
bool is_digit_as_float(std::string_view field) {
  const bool is_float =
      field.size() >= 3 && is_digit(field[0]) && field.substr(1, 1).find_first_of(".eE") == 0;
  return is_float && parse_whole(field) == field[0] - '0';
}

// Between blanks, 1.0 could also be three cells, so there must be several and nothing else.
std::string with_floats_as_digits(std::string_view line) {
  std::string spaced;
  std::size_t floats = 0;
  for (std::string_view rest = trimmed(line); !rest.empty(); ++floats) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
    if (!is_digit_as_float(word)) return std::string(line);
    spaced.resize(word.data() - line.data(), ' ');
    spaced += word[0];
    rest = trimmed(rest.substr(word.size()));
  }
  return floats > 1 ? spaced : std::string(line);
}

}  // namespace

std::optional<std::string_view> next_filled_row(Lines& lines, bool& padded) {
  std::optional<std::string_view> line = lines.next();
  if (line && lines.number() == 1 && declares_separator(*line)) line = lines.next();
  for (; line; line = lines.next()) {
    padded = padded || line->ends_with(',') || line->ends_with(';');
    if (!is_empty_row(*line)) break;
  }
  return line;
}

std::string without_separators(const Lines& lines, std::string_view line) {
  const auto occurs = [line](char mark) { return line.find(mark) != std::string_view::npos; };
  const char separator =
      std::ranges::any_of(std::string_view(",;\""), occurs) ? csv_separator_of(line) : '\0';
  if (separator == 0) return with_floats_as_digits(line);

  std::string spaced;
  for (std::string_view rest = line; !is_empty_row(rest);) {
    const std::size_t length = std::min(rest.find(separator), rest.size());
    std::string_view cell = trimmed(rest.substr(0, length));
    if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
      cell = trimmed(cell.substr(1, cell.size() - 2));
    if (is_digit_as_float(cell)) cell = cell.substr(0, 1);
    if (cell.size() != 1)
      throw Error(lines.place_of(cell),
                  formatted("expected one cell in each field, found {}",
                            cell.empty() ? "nothing; write '.' or 0 for a safe cell" : in_quotes(cell)));
    spaced.resize(cell.data() - line.data(), ' ');
    spaced += cell;
    rest.remove_prefix(std::min(length + 1, rest.size()));
  }
  return spaced;
}

void BlankCellWatch::see(const Lines& lines, std::string_view line, std::string_view cells, char mine) {
  constexpr int kEnoughAlike = 16;
  if (mine_ == 0) mine_ = mine;
  watching_ = watching_ && cells.find_first_not_of(mine_) == std::string_view::npos;
  if (!watching_ || seen_) return;

  const std::string_view filled = trimmed(line);
  line = line.substr(0, filled.data() + filled.size() - line.data());
  if (rows_alike_ == 0) first_line_ = line;
  const bool has_blanks = line != cells || first_line_.find_first_not_of(mine_) != std::string::npos;
  if ((has_blanks && line != first_line_) || line.ends_with(',') || line.ends_with(';')) {
    seen_ = lines.place_of(filled);
  } else {
    watching_ = ++rows_alike_ < kEnoughAlike;
  }
}

void BlankCellWatch::refuse_if_seen() const {
  if (watching_ && seen_)
    throw Error(*seen_, "expected '.' or a digit for each safe cell, found only mines and blanks");
}

}  // namespace floodfront
