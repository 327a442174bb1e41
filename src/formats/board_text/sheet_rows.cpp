#include "formats/board_text/sheet_rows.hpp"

#include <algorithm>

#include "formats/csv.hpp"
#include "formats/words.hpp"
#include "grid/text.hpp"

namespace floodfront {

bool is_empty_row(std::string_view line) {
  for (line = trimmed(line); line.starts_with(',') || line.starts_with(';');) line = trimmed(line.substr(1));
  return line.empty();
}

std::optional<std::string_view> next_filled_row(Lines& lines) {
  std::optional<std::string_view> line = lines.next();
  if (line && lines.number() == 1 && (line == "sep=;" || line == "sep=,")) line = lines.next();
  while (line && is_empty_row(*line)) line = lines.next();
  return line;
}

std::string without_separators(const Lines& lines, std::string_view line) {
  const auto occurs = [line](char mark) { return line.find(mark) != std::string_view::npos; };
  const char separator =
      std::ranges::any_of(std::string_view(",;\""), occurs) ? csv_separator_of(line) : '\0';
  if (separator == 0) return std::string(line);

  std::string spaced;
  for (std::string_view rest = line; !is_empty_row(rest);) {
    const std::size_t length = std::min(rest.find(separator), rest.size());
    std::string_view cell = trimmed(rest.substr(0, length));
    if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
      cell = trimmed(cell.substr(1, cell.size() - 2));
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
