#include "io/boards/links/list.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "io/boards/layout.hpp"
#include "io/boards/links/links.hpp"
#include "io/text/csv.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

/// Headings of the column with the boards, the surest first.
constexpr std::array<std::string_view, 7> kBoardHeadings{"board", "pttacg",  "boards", "link",
                                                         "url",   "game id", "id"};
constexpr std::array<std::string_view, 2> kBbbvHeadings{"3bv", "bbbv"};
constexpr int kMostTitleLines = 8;
constexpr std::size_t kMostLinksALine = 10'000;
constexpr std::string_view kExpected = "expected a PTTACG string, a link or a game ID";

struct Columns {
  std::size_t board = 0;
  std::optional<std::size_t> bbbv{};
};

/// Such a line is part of a board, which must not be lost as a title.
bool looks_like_grid_row(std::string_view line) {
  return line.find_first_not_of(".*xXM012345678 \t") == std::string_view::npos &&
         line.find_first_of(".*") != std::string_view::npos;
}

/// Two stray quotes make one field of the rows between them. A link in it then ends a line or a column.
bool swallows_rows(std::string_view field, char separator) {
  if (field.find('\n') == std::string_view::npos) return false;
  return std::ranges::any_of(find_links(field, kMostLinksALine), [&](std::string_view link) {
    const std::string_view after = field.substr(link.data() + link.size() - field.data());
    return after.starts_with('\n') || after.starts_with(separator);
  });
}

class ListReader {
 public:
  ListReader(Input& input, const BoardReadOptions& options, const TakeBoard& take)
      : lines_(input), row_(lines_), options_(options), take_(take) {}

  void read() {
    while (const std::optional<std::string_view> line = lines_.next_filled()) {
      if (is_empty_row(*line)) continue;
      const std::vector<std::string_view> links = find_links(*line, kMostLinksALine + 1);
      if ((links.empty() && take_header(*line)) || is_comment(trimmed(*line), !links.empty())) continue;
      if (columns_) {
        read_row(*line);
      } else {
        read_plain_line(*line, links);
      }
    }
    if (entries_ == 0) throw Error(lines_.end_place(), formatted("{}, found none", kExpected));
  }

 private:
  /// A row of a table may start with "#" too, and a line of a list with "#1".
  [[nodiscard]] bool is_comment(std::string_view line, bool has_link) const {
    if (line.starts_with("```") && !has_link) return true;  // pasted from a forum
    const bool numbered = line.size() > 1 && is_digit(line[1]);
    return line.starts_with('#') && !numbered && !(has_link && columns_);
  }

  [[nodiscard]] std::optional<std::size_t> column_of(std::span<const std::string_view> headings) const {
    for (const std::string_view heading : headings)
      for (std::size_t column = 0; column < row_.size(); ++column)
        if (lower_case(row_[column]) == heading) return column;
    return std::nullopt;
  }

  /// A header may come again further down, where tables have been joined.
  bool take_header(std::string_view line) {
    if (declares_separator(line)) return true;
    if (!columns_) row_.forget_separator();
    // Without its quotes the line cannot open a field that runs on into the next.
    std::string unquoted(line);
    std::erase(unquoted, '"');
    row_.split(unquoted);
    if (!column_of(kBoardHeadings) && !column_of(kBbbvHeadings)) return false;
    row_.split(line);
    if (row_.separator() != 0)
      columns_ = Columns{column_of(kBoardHeadings).value_or(0), column_of(kBbbvHeadings)};
    if (columns_) warn_of_twin_column();
    titles_left_ = 0;
    return true;
  }

  void warn_of_twin_column() const {
    const std::string heading = lower_case(row_[columns_->board]);
    for (std::size_t column = columns_->board + 1; column < row_.size(); ++column)
      if (options_.text.warn && !heading.empty() && lower_case(row_[column]) == heading)
        return options_.text.warn(Error(
            row_.place_of(column),
            formatted("ignoring this second column named {}; a row gives one board", in_quotes(heading))));
  }

  void read_plain_line(std::string_view line, const std::vector<std::string_view>& links) {
    const Place place = lines_.place_of(links.empty() ? line : links[0]);
    if (links.size() > kMostLinksALine)
      return refuse(
          Error(place, formatted("a line is past the limit of {} links", with_commas(kMostLinksALine))));
    for (const std::string_view link : links) read_entry(link, place, links.size() == 1, std::nullopt);
    if (!links.empty()) return;
    if (titles_left_ == 0 || looks_like_grid_row(line)) return refuse_text(place, line);
    --titles_left_;
    if (options_.text.warn)
      options_.text.warn(
          Error(place, formatted("taking {} for a title, as it holds no board", in_quotes(line))));
  }

  /// The board is the first link from the boards' column on, or else the first in the row.
  void read_row(std::string_view line) {
    row_.split(line);
    for (std::size_t column = 0; column < row_.size(); ++column)
      if (swallows_rows(row_[column], row_.separator()))
        return refuse(
            Error(row_.place_of(column),
                  formatted("expected a closing quote, found that this one runs over other boards to line {}",
                            lines_.number())));
    for (const std::size_t first : {columns_->board, std::size_t{0}}) {
      // Joined again, since a game ID's commas are not always in quotes. They then shift the columns.
      std::string fields;
      for (std::size_t column = first; column < row_.size(); ++column)
        (fields += row_[column]) += row_.separator();
      const std::vector<std::string_view> links = find_links(fields, 1);
      if (links.empty()) continue;
      const bool shifted = links[0].find(row_.separator()) != std::string_view::npos &&
                           row_[first].find(links[0]) == std::string_view::npos;
      const std::string_view bbbv = columns_->bbbv && !shifted ? row_[*columns_->bbbv] : "";
      return read_entry(links[0], row_.place_of(first), true, parse_integer(bbbv));
    }
    refuse_text(row_.place_of(columns_->board), row_[columns_->board]);
  }

  void read_entry(std::string_view link, const Place& place, bool alone_on_line,
                  std::optional<std::int64_t> recorded_3bv) {
    titles_left_ = 0;
    NamedBoard named{.name = place.file, .recorded_3bv = recorded_3bv};
    try {
      named.board = read_link(link, place);
    } catch (const Error& error) {
      return refuse(error);
    }
    if (entries_ > 0 || !alone_on_line || !at_end()) named.name += formatted(":{}", place.line);
    named.position.number = ++entries_;
    take_(std::move(named));
  }

  /// This looks ahead, and so ends the life of any view of the line.
  bool at_end() {
    constexpr std::size_t kMostBlanks = 256;
    const std::string_view rest = lines_.input().peek(kMostBlanks);
    return rest.size() < kMostBlanks && rest.find_first_not_of(" \t\r\n\x1A") == std::string_view::npos;
  }

  void refuse_text(const Place& place, std::string_view text) {
    refuse(Error(place, formatted("{}, found {}", kExpected, text.empty() ? "nothing" : in_quotes(text))));
  }

  void refuse(const Error& error) {
    ++entries_;
    if (!options_.bad_line) throw Error(error);
    options_.bad_line(error);
  }

  Lines lines_;
  CsvReader row_;
  const BoardReadOptions& options_;
  const TakeBoard& take_;
  std::optional<Columns> columns_;  // once a table's header has been seen
  int titles_left_ = kMostTitleLines;
  std::int64_t entries_ = 0;  // bad ones too
};

}  // namespace

bool starts_with_board_header(std::string_view head) {
  return head.starts_with("board,") || head.starts_with("board;") || head.starts_with("board\t");
}

void read_board_list(Input& input, const BoardReadOptions& options, const TakeBoard& take) {
  ListReader(input, options, take).read();
}

}  // namespace floodfront
