// The rows of a grid as spreadsheets save them: a field for each cell, padded with empty fields and rows.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/text/lines.hpp"

namespace floodfront {

/// The next line that is neither an empty row nor Excel's `sep=;`. Sets `padded` if that line or one
/// before it ends in an empty field.
[[nodiscard]] std::optional<std::string_view> next_filled_row(Lines& lines, bool& padded);

/// `line`, which was read last, with spaces in place of its separators and its fields' quotes, so that each
/// cell keeps its column. A digit may be written as a float. Throws Error for a field of several characters,
/// or an empty one before a cell.
[[nodiscard]] std::string without_separators(const Lines& lines, std::string_view line);

/// Where a board's safe cells were left blank, only its mines remain, and they could pass for a smaller
/// board. This watches the rows until one has a safe cell, or until many have been alike.
class BlankCellWatch {
 public:
  /// `line` was read last, and holds `cells`. `mine` is the symbol that is a mine as far as is known.
  void see(const Lines& lines, std::string_view line, std::string_view cells, char mine);

  /// Whether it still needs to see every row.
  [[nodiscard]] bool watching() const { return watching_; }

  /// Throws Error if there have been only mines, with blanks where cells seem to be.
  void refuse_if_seen() const;

 private:
  bool watching_ = true;
  int rows_alike_ = 0;
  char mine_ = 0;
  std::string first_line_;  // without its trailing blanks
  std::optional<Place> seen_;
};

}  // namespace floodfront
