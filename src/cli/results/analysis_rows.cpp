#include "cli/results/analysis_rows.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "cli/console.hpp"

namespace floodfront::cli {
namespace {

std::string size_text(std::int64_t width, std::int64_t height) { return formatted("{}x{}", width, height); }

std::vector<std::string> table_cells(const AnalysisRow& row) {
  const Analysis& analysis = row.analysis;
  std::vector<std::string> cells{printable(row.name), size_text(analysis.width, analysis.height)};
  for (const std::int64_t count : {analysis.mines, analysis.bbbv, analysis.openings, analysis.islands})
    cells.push_back(std::to_string(count));
  for (const std::optional<std::int64_t> zini : {analysis.zini, analysis.human_zini, analysis.zini_8way})
    cells.push_back(zini ? std::to_string(*zini) : "");
  if (row.search)
    cells.push_back(row.search->proven() ? std::to_string(row.search->clicks)
                                         : formatted("{}-{}", row.search->lower_bound, row.search->clicks));
  cells.push_back(row.pttacg.value_or(""));
  return cells;
}

/// The columns that printable `text` takes on a terminal. Many players' file names are in Chinese,
/// Japanese or Korean, whose characters (U+3000 to U+DFFF, by their first byte) take two, as emoji do.
std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  for (const unsigned char byte : text) {
    const bool continues = (byte & 0xC0) == 0x80;
    const bool wide = (byte >= 0xE3 && byte <= 0xED) || byte >= 0xF0;
    columns += continues ? 0 : wide ? 2 : 1;
  }
  return columns;
}

}  // namespace

AnalysisPrinter::AnalysisPrinter(RowStyle style, bool with_optimum)
    : style_(style),
      headings_{"name", "size", "mines", "3BV", "openings", "islands", "ZiNi", "human", "8-way"} {
  if (with_optimum) headings_.emplace_back("optimal");
  headings_.emplace_back("board");
}

void AnalysisPrinter::make_room(const NamedBoard& named) {
  if (style_ != RowStyle::kTable) return;
  name_width_ = std::max(name_width_, columns_of(printable(named.name)));
  size_width_ = std::max(size_width_, size_text(named.board.width(), named.board.height()).size());
  count_width_ = std::max(count_width_, std::to_string(named.board.mines.cells()).size());
}

void AnalysisPrinter::print_row(const AnalysisRow& row) {
  const bool first = !std::exchange(started_, true);
  if (style_ == RowStyle::kJson) return print(json_of(row.json()) + '\n');
  if (first) print(style_ == RowStyle::kCsv ? row.csv_header() : table_line(headings_));
  print(style_ == RowStyle::kCsv ? row.csv() : table_line(table_cells(row)));
}

std::string AnalysisPrinter::table_line(const std::vector<std::string>& cells) const {
  std::string line = cells.front();
  line.append(std::max(name_width_, headings_.front().size()) - columns_of(line), ' ');
  for (std::size_t i = 1; i + 1 < cells.size(); ++i)
    line +=
        formatted("  {:>{}}", cells[i], std::max(i == 1 ? size_width_ : count_width_, headings_[i].size()));
  line += "  " + cells.back();
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

}  // namespace floodfront::cli
