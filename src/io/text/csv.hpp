// Tables as spreadsheets save them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "io/text/lines.hpp"

namespace floodfront {

inline constexpr std::size_t kMaxCsvFields = std::size_t{1} << 20;  ///< in one row

inline constexpr std::string_view kTableMarks = ",;\"";

/// Whether blanks, commas or semicolons stand in `text`.
[[nodiscard]] bool is_separated(std::string_view text);

[[nodiscard]] bool ends_in_empty_field(std::string_view line);

/// Whether `line` is Excel's `sep=;`, with any separator.
[[nodiscard]] bool declares_separator(std::string_view line);

/// Whether `line` has nothing but blanks, commas, semicolons and quotes.
[[nodiscard]] bool is_empty_row(std::string_view line);

/// Whether `line` starts with "# ", or is "#". Not so #N/A, a spreadsheet's missing value.
[[nodiscard]] bool is_comment(std::string_view line);

/// `line` with spaces in place of its commas, semicolons and quotes.
[[nodiscard]] std::string without_table_marks(std::string_view line);

/// What stands between the blanks, commas, semicolons and quotes of `line`, for a guess at its kind.
[[nodiscard]] std::vector<std::string> loose_fields(std::string_view line);

/// The next line that is neither an empty row nor Excel's `sep=;`. Sets `padded` if that line or one before
/// it ends in an empty field.
[[nodiscard]] std::optional<std::string_view> next_row(Lines& lines, bool* padded = nullptr);

/// `text` as one field of a comma-separated line. It is quoted where needed, control characters are
/// escaped, and an apostrophe goes before whatever a spreadsheet would run as a formula.
[[nodiscard]] std::string csv_field(std::string_view text);

/// Splits lines into fields. Quoted fields may hold separators, doubled quotes and line ends. The first
/// line with a separator, or Excel's `sep=;` line, fixes it for the rest.
class CsvReader {
 public:
  /// With `blanks_separate`, a table that has no other separator is split at runs of blanks.
  explicit CsvReader(Lines& lines, bool blanks_separate = false)
      : lines_(lines), blanks_separate_(blanks_separate) {}

  /// Moves to the next row that has a filled field, and with `comments` past those. Throws Error for a quote
  /// that is never closed, and past kMaxCsvFields.
  bool next(bool comments = false);

  /// The line of the first row of empty fields that `next` has passed over, or 0.
  [[nodiscard]] std::int64_t first_empty_row() const { return empty_row_; }

  /// Makes a row of `line`, which the caller has just taken from the same Lines.
  void split(std::string_view line);

  /// Lets the next line choose the separator again, as after a title, unless it is `known`.
  void forget_separator(char known = 0) { separator_ = declared_ != 0 ? declared_ : known; }

  /// A tab, a semicolon, a comma, a space for runs of blanks, or 0 while there has been none.
  [[nodiscard]] char separator() const { return separator_; }

  /// The fields in the row, without the empty ones at its end.
  [[nodiscard]] std::size_t size() const { return fields_.size(); }

  /// A field without its quotes and outer blanks; empty past the row's end. It holds until the next row.
  [[nodiscard]] std::string_view operator[](std::size_t index) const {
    if (index >= fields_.size()) return {};
    return std::string_view(text_).substr(fields_[index].start, fields_[index].length);
  }

  /// Whether the row is 0, 1, 2 and so on, perhaps after an empty field. So pandas heads unnamed columns.
  [[nodiscard]] bool numbers_the_columns() const;

  /// Where a field starts; past the row's end, where the row ends.
  [[nodiscard]] Place place_of(std::size_t index) const;
  [[nodiscard]] std::int64_t column_of(std::size_t index) const { return fields_[index].column; }

 private:
  struct FieldSpan {
    std::uint32_t start = 0;  // in text_
    std::uint32_t length = 0;
    std::uint32_t column = 1;
    std::uint32_t lines_down = 0;  // from the row's first line
  };

  [[nodiscard]] FieldSpan field_here() const;
  [[nodiscard]] Place place_of(const FieldSpan& field) const;
  std::string_view take(std::size_t bytes);
  void skip_blanks();
  void take_quoted(const FieldSpan& field);

  Lines& lines_;
  bool blanks_separate_;
  char separator_ = 0;
  char declared_ = 0;
  std::string text_;
  std::vector<FieldSpan> fields_;
  std::int64_t first_line_ = 0;
  std::string_view rest_;  // of the line that is being split
  std::uint32_t column_ = 1;
  std::int64_t empty_row_ = 0;
};

/// Watches whether a table's first column counts its rows from 0 or 1, as pandas and R name them.
class RowNames {
 public:
  void see(const CsvReader& row);

  /// Fewer than three rows prove nothing.
  [[nodiscard]] bool likely() const { return counting_ && rows_ >= 3; }

 private:
  std::int64_t rows_ = 0;
  std::int64_t first_ = 0;
  bool counting_ = true;
};

/// The index of a column that is not there. Every row has an empty field at it.
inline constexpr std::size_t kAbsent = std::numeric_limits<std::size_t>::max();

struct Headings {
  Headings() = default;

  /// Takes any row for a header. It is one if the wanted columns are then found.
  explicit Headings(const CsvReader& row);

  /// The column with the first of `choices` that there is, or kAbsent.
  [[nodiscard]] std::size_t find(std::initializer_list<std::string_view> choices) const;

  /// A later column with the same name, or kAbsent.
  [[nodiscard]] std::size_t twin_of(std::size_t column) const;

  std::vector<std::string> names;  ///< in lower case
};

}  // namespace floodfront
