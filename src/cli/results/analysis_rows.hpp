// What `analyze` says about a board, as a row of a table, of CSV or of JSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/options/board_inputs.hpp"
#include "jobs/reports.hpp"

namespace floodfront::cli {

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
