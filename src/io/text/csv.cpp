#include "io/text/csv.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr bool is_table_mark(char byte) { return kTableMarks.find(byte) != std::string_view::npos; }

// A tab, a semicolon or a comma, in that order of preference, since commas may also be decimal marks. 0 if
// none stands outside quotes.
char csv_separator_of(std::string_view line) {
  bool quoted = false;
  bool tab = false;
  bool semicolon = false;
  bool comma = false;
  char before = 0;
  for (const char byte : trimmed(line)) {
    if (byte == '"') quoted = !quoted;
    if (quoted) continue;
    // A tab after another separator only lines the columns up.
    tab |= byte == '\t' && before != ',' && before != ';';
    semicolon |= byte == ';';
    comma |= byte == ',';
    if (byte != '\t' && byte != ' ') before = byte;
  }
  if (tab) return '\t';
  if (semicolon) return ';';
  return comma ? ',' : '\0';
}

}  // namespace

bool is_separated(std::string_view text) {
  return text.find_first_of(" \t,;") != std::string_view::npos || split_words(text, 2).size() > 1;
}

bool ends_in_empty_field(std::string_view line) {
  line = trimmed(line);
  return line.ends_with(',') || line.ends_with(';');
}

std::vector<std::string> loose_fields(std::string_view line) {
  const std::string spaced = without_table_marks(line);
  const std::vector<std::string_view> words = split_words(spaced, spaced.size());
  return {words.begin(), words.end()};
}

bool declares_separator(std::string_view line) {
  return line.size() == 5 && lower_case(line).starts_with("sep=");
}

bool is_empty_row(std::string_view line) {
  for (line = trimmed(line); !line.empty() && is_table_mark(line.front());) line = trimmed(line.substr(1));
  return line.empty();
}

bool is_comment(std::string_view line) {
  line = trimmed(line);
  return line == "#" || line.starts_with("# ");
}

std::string without_table_marks(std::string_view line) {
  std::string spaced(line);
  std::ranges::replace_if(spaced, is_table_mark, ' ');
  return spaced;
}

std::optional<std::string_view> next_row(Lines& lines, bool* padded) {
  std::optional<std::string_view> line = lines.next();
  for (; line; line = lines.next()) {
    if (lines.number() == 1 && declares_separator(*line)) continue;
    if (padded != nullptr && ends_in_empty_field(*line)) *padded = true;
    if (!is_empty_row(*line)) break;
  }
  return line;
}

std::string csv_field(std::string_view text) {
  std::string field = printable(text);
  const std::string_view start = trimmed(field);
  if (start.find_first_of("=+-@") == 0 && !parse_integer(start)) field.insert(0, 1, '\'');
  if (field.find_first_of(",;\"") == std::string::npos && trimmed(field).size() == field.size()) return field;
  std::string quoted = "\"";
  for (const char byte : field) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

bool CsvReader::next(bool comments) {
  while (const std::optional<std::string_view> line = lines_.next_filled()) {
    if (comments && is_comment(*line)) continue;
    if (separator_ == 0 && declares_separator(*line)) {
      separator_ = declared_ = line->back();
      continue;
    }
    split(*line);
    if (!fields_.empty()) return true;
    if (empty_row_ == 0) empty_row_ = lines_.number();
  }
  return false;
}

void CsvReader::split(std::string_view line) {
  if (separator_ == 0) separator_ = csv_separator_of(line);
  if (separator_ == 0 && blanks_separate_ && split_words(line, 2).size() == 2) separator_ = ' ';
  text_.clear();
  fields_.clear();
  first_line_ = lines_.number();
  rest_ = line;
  column_ = 1;
  const auto separates = [this](char byte) {
    return separator_ != 0 && (byte == separator_ || (separator_ == ' ' && byte == '\t'));
  };
  for (skip_blanks(); !rest_.empty(); skip_blanks()) {
    FieldSpan field = field_here();
    if (fields_.size() == kMaxCsvFields)
      throw Error(place_of(field),
                  formatted("a row is past the limit of {} fields", with_commas(kMaxCsvFields)));
    if (rest_.front() == '"') take_quoted(field);
    text_ += take(std::ranges::find_if(rest_, separates) - rest_.begin());
    const std::string_view value = trimmed(std::string_view(text_).substr(field.start));
    field.start = static_cast<std::uint32_t>(value.data() - text_.data());
    field.length = static_cast<std::uint32_t>(value.size());
    fields_.push_back(field);
    take(1);
  }
  while (!fields_.empty() && fields_.back().length == 0) fields_.pop_back();
}

bool CsvReader::numbers_the_columns() const {
  const std::size_t first = (*this)[0].empty() ? 1 : 0;
  for (std::size_t index = first; index < size(); ++index)
    if ((*this)[index] != std::to_string(index - first)) return false;
  return size() >= first + 2;
}

Place CsvReader::place_of(std::size_t index) const {
  return place_of(index < fields_.size() ? fields_[index] : field_here());
}

CsvReader::FieldSpan CsvReader::field_here() const {
  return {.start = static_cast<std::uint32_t>(text_.size()),
          .column = column_,
          .lines_down = static_cast<std::uint32_t>(lines_.number() - first_line_)};
}

Place CsvReader::place_of(const FieldSpan& field) const {
  return {.file = lines_.input().name(), .line = first_line_ + field.lines_down, .column = field.column};
}

std::string_view CsvReader::take(std::size_t bytes) {
  const std::string_view taken = rest_.substr(0, bytes);
  rest_.remove_prefix(taken.size());
  for (const char byte : taken) column_ += (byte & 0xC0) == 0x80 ? 0 : 1;
  return taken;
}

void CsvReader::skip_blanks() {
  while (blank_length(rest_) > 0 && !(separator_ == '\t' && rest_.front() == '\t')) take(blank_length(rest_));
}

void CsvReader::take_quoted(const FieldSpan& field) {
  take(1);
  while (true) {
    text_ += take(rest_.find('"'));
    if (rest_.empty()) {
      const std::optional<std::string_view> line = lines_.next();
      if (!line || text_.size() > kMaxLineBytes)
        throw Error(place_of(field), "expected a closing quote for this field, found none");
      text_ += '\n';
      rest_ = *line;
      column_ = 1;
      continue;
    }
    take(1);
    if (!rest_.starts_with('"')) return;
    text_ += take(1);
  }
}

void RowNames::see(const CsvReader& row) {
  if (!counting_) return;
  if (rows_ == 0) first_ = row[0] == "1" ? 1 : 0;
  counting_ = parse_integer(row[0]) == first_ + rows_++;
}

Headings::Headings(const CsvReader& row) {
  // numpy.savetxt puts "# " before its header.
  for (std::size_t index = row.separator() == ' ' && row[0] == "#" ? 1 : 0; index < row.size(); ++index)
    names.push_back(lower_case(trimmed(row[index].substr(row[index].starts_with('#') ? 1 : 0))));
}

std::size_t Headings::find(std::initializer_list<std::string_view> choices) const {
  for (const std::string_view name : choices)
    if (const auto found = std::ranges::find(names, name); found != names.end()) return found - names.begin();
  return kAbsent;
}

std::size_t Headings::twin_of(std::size_t column) const {
  for (std::size_t later = column; column != kAbsent && ++later < names.size();)
    if (names[later] == names[column]) return later;
  return kAbsent;
}

}  // namespace floodfront
