// What `analyze` says about a board, as a row of a table, of CSV or of JSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/analysis.hpp"
#include "io/boards/read_boards.hpp"

namespace floodfront::cli {

struct AnalysisRow {
  std::string name{};
  std::optional<std::string> pttacg{};
  Analysis analysis{};
  std::optional<Optimum> search{};  ///< without its plan
};

/// Searches for the optimum with chords if there are `limits`.
[[nodiscard]] AnalysisRow analysis_row(const NamedBoard& named, const std::optional<SearchLimits>& limits,
                                       const Execution& execution);

enum class RowStyle : std::uint8_t { kTable, kCsv, kJson };

/// Prints rows to the results, under a header where the style has one.
class AnalysisPrinter {
 public:
  AnalysisPrinter(RowStyle style, bool with_optimum);

  /// Widens a table's columns for a board that is still to come.
  void make_room(const NamedBoard& named);

  void print_row(const AnalysisRow& row);

 private:
  [[nodiscard]] std::string table_line(const std::vector<std::string>& cells) const;

  RowStyle style_;
  std::vector<std::string> headings_;  // of a table
  bool started_ = false;
  std::size_t name_width_ = 0;
  std::size_t size_width_ = 0;
  std::size_t count_width_ = 0;
};

}  // namespace floodfront::cli
