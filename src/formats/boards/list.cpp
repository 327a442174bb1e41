#include "formats/boards/list.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "formats/boards/layout.hpp"
#include "formats/boards/links.hpp"
#include "formats/csv.hpp"
#include "formats/lines.hpp"
#include "grid/text.hpp"

namespace floodfront {
namespace {

/// Headings of the column with the boards, the surest first.
constexpr std::array<std::string_view, 7> kBoardHeadings{"board", "pttacg",  "boards", "link",
                                                         "url",   "game id", "id"};
constexpr std::array<std::string_view, 2> kBbbvHeadings{"3bv", "bbbv"};
constexpr int kMostTitleLines = 8;
constexpr std::string_view kExpected = "expected a PTTACG string, a link or a game ID";

struct Entry {
  std::string link{};
  Place place{};
  std::optional<std::int64_t> recorded_3bv{};
};

struct Columns {
  std::size_t board = 0;
  std::optional<std::size_t> bbbv{};
};

class ListReader {
 public:
  ListReader(Input& input, const BoardReadOptions& options, const TakeBoard& take)
      : lines_(input), row_(lines_), options_(options), take_(take) {}

  void read() {
    while (const std::optional<std::string_view> line = lines_.next_filled()) {
      if (line->find_first_not_of(",;\"\t ") == std::string_view::npos) continue;  // an empty row
      const std::vector<std::string_view> links = find_links(*line);
      if ((links.empty() && take_header(*line)) || is_comment(trimmed(*line), !links.empty())) continue;
      const std::vector<Entry> entries = columns_ ? row_entries(*line) : line_entries(*line, links);
      for (const Entry& entry : entries) read_entry(entry, entries.size() == 1);
    }
    if (entries_ == 0) throw Error(lines_.end_place(), formatted("{}, found none", kExpected));
  }

 private:
  /// A row of a table may start with "#" too, and a line of a list with "#1".
  [[nodiscard]] bool is_comment(std::string_view line, bool has_link) const {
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
    if (line.size() == 5 && lower_case(line).starts_with("sep=")) return true;
    if (!columns_) row_.forget_separator();
    // Without its quotes the line cannot open a field that runs on into the next.
    std::string unquoted(line);
    std::erase(unquoted, '"');
    row_.split(unquoted);
    if (!column_of(kBoardHeadings) && !column_of(kBbbvHeadings)) return false;
    row_.split(line);
    if (row_.separator() != 0)
      columns_ = Columns{column_of(kBoardHeadings).value_or(0), column_of(kBbbvHeadings)};
    titles_left_ = 0;
    return true;
  }

  std::vector<Entry> line_entries(std::string_view line, const std::vector<std::string_view>& links) {
    std::vector<Entry> entries;
    entries.reserve(links.size());
    // Later links share the first one's place: counting columns for each would take quadratic time.
    const Place place = lines_.place_of(links.empty() ? line : links[0]);
    for (const std::string_view link : links) entries.push_back({std::string(link), place});
    if (!links.empty()) return entries;
    if (titles_left_ == 0) {
      refuse(Error(place, formatted("{}, found {}", kExpected, in_quotes(line))));
    } else {
      --titles_left_;
      if (options_.text.warn)
        options_.text.warn(
            Error(place, formatted("taking {} for a title, as it holds no board", in_quotes(line))));
    }
    return entries;
  }

  /// The first link from the boards' column on, or else the first in the row.
  std::vector<Entry> row_entries(std::string_view line) {
    row_.split(line);
    const std::size_t board = columns_->board;
    for (const std::size_t first : {board, std::size_t{0}}) {
      // Joined again, since a game ID's commas are not always in quotes.
      std::string fields;
      for (std::size_t column = first; column < row_.size(); ++column)
        (fields += row_[column]) += row_.separator();
      const std::vector<std::string_view> links = find_links(fields);
      if (links.empty()) continue;
      Entry entry{std::string(links[0]), row_.place_of(first)};
      const bool in_one_field = row_[first].find(entry.link) != std::string_view::npos ||
                                entry.link.find(row_.separator()) == std::string::npos;
      if (columns_->bbbv && in_one_field) entry.recorded_3bv = parse_integer(row_[*columns_->bbbv]);
      return {std::move(entry)};
    }
    refuse(Error(row_.place_of(board), formatted("{}, found {}", kExpected,
                                                 row_[board].empty() ? "nothing" : in_quotes(row_[board]))));
    return {};
  }

  void read_entry(const Entry& entry, bool alone_on_line) {
    titles_left_ = 0;
    NamedBoard named{.name = entry.place.file, .recorded_3bv = entry.recorded_3bv};
    try {
      named.board = read_link(entry.link, entry.place);
    } catch (const Error& error) {
      return refuse(error);
    }
    if (entries_ > 0 || !alone_on_line || !at_end()) named.name += formatted(":{}", entry.place.line);
    named.position.number = ++entries_;
    take_(std::move(named));
  }

  bool at_end() {
    constexpr std::size_t kMostBlanks = 256;
    const std::string_view rest = lines_.input().peek(kMostBlanks);
    return rest.size() < kMostBlanks && rest.find_first_not_of(" \t\r\n\x1A") == std::string_view::npos;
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

void read_board_list(Input& input, const BoardReadOptions& options, const TakeBoard& take) {
  ListReader(input, options, take).read();
}

}  // namespace floodfront
