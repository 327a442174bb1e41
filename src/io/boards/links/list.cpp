#include "io/boards/readers.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/boards/links/links.hpp"
#include "io/text/csv.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr int kMostTitleLines = 8;
constexpr std::size_t kMostLinksALine = 10'000;
constexpr std::string_view kExpected = "expected a PTTACG string, a link or a game ID";

struct BoardColumns {
  std::size_t board = 0;
  std::size_t bbbv = kAbsent;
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
  ListReader(Input& input, const ReadOptions& options, const TakeLayout& take)
      : lines_(input), row_(lines_), options_(options), take_(take) {}

  void read() {
    while (const std::optional<std::string_view> line = lines_.next_filled()) {
      if (is_empty_row(*line)) continue;
      const std::vector<std::string_view> links = find_links(*line, kMostLinksALine + 1);
      if ((links.empty() && take_header(*line)) || is_aside(trimmed(*line), !links.empty())) continue;
      if (columns_) {
        read_row(*line);
      } else {
        read_plain_line(*line, links);
      }
    }
    if (entries_ == 0) throw Error(lines_.end_place(), formatted("{}, found none", kExpected));
  }

 private:
  /// "# " starts a comment. Without the space it may also start a row of a table, or "#1" in a list.
  [[nodiscard]] bool is_aside(std::string_view line, bool has_link) const {
    if (line.starts_with("```") && !has_link) return true;  // pasted from a forum
    const bool numbered = line.size() > 1 && is_digit(line[1]);
    return is_comment(line) || (line.starts_with('#') && !numbered && !(has_link && columns_));
  }

  /// A header may come again further down, where tables have been joined.
  bool take_header(std::string_view line) {
    if (declares_separator(line)) return true;
    if (!columns_) row_.forget_separator();
    // Without its quotes the line cannot open a field that runs on into the next.
    std::string unquoted(line);
    std::erase(unquoted, '"');
    row_.split(unquoted);
    const auto columns_in = [](const Headings& headings) {
      return BoardColumns{headings.find({"board", "pttacg", "boards", "link", "url", "game id", "id"}),
                          headings.find({"3bv", "bbbv"})};
    };
    if (const auto [board, bbbv] = columns_in(Headings(row_)); board == kAbsent && bbbv == kAbsent)
      return false;
    titles_left_ = 0;
    row_.split(line);
    if (row_.separator() == 0) return true;
    const Headings headings(row_);
    columns_ = columns_in(headings);
    if (const std::size_t twin = headings.twin_of(columns_->board); twin != kAbsent)
      options_.warn(
          Error(row_.place_of(twin), formatted("ignoring this second column named {}; a row gives one board",
                                               in_quotes(headings.names[twin]))));
    if (columns_->board == kAbsent) columns_->board = 0;
    return true;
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
    options_.warn(Error(place, formatted("taking {} for a title, as it holds no board", in_quotes(line))));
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
      return read_entry(links[0], row_.place_of(first), true,
                        parse_integer(shifted ? "" : row_[columns_->bbbv]));
    }
    refuse_text(row_.place_of(columns_->board), row_[columns_->board]);
  }

  void read_entry(std::string_view link, const Place& place, bool alone_on_line,
                  std::optional<std::int64_t> recorded_3bv) {
    titles_left_ = 0;
    Layout layout{.recorded_3bv = recorded_3bv};
    try {
      layout.board = read_link(link, place);
    } catch (const Error& error) {
      return refuse(error);
    }
    const bool several = ++entries_ > 1 || !alone_on_line || !at_end();
    take_({.number = entries_, .line = several ? place.line : 0}, std::move(layout));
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
    options_.bad_line(error);
  }

  Lines lines_;
  CsvReader row_;
  const ReadOptions& options_;
  const TakeLayout& take_;
  std::optional<BoardColumns> columns_;  // once a table's header has been seen
  int titles_left_ = kMostTitleLines;
  std::int64_t entries_ = 0;  // bad ones too
};

}  // namespace

void read_board_list(Input& input, const ReadOptions& options, const TakeLayout& take) {
  ListReader(input, options, take).read();
}

}  // namespace floodfront
