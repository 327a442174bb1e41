// The outcome of `check` in one line: as JSON, as CSV, or in a table of several sources.
#pragma once

#include <string>
#include <vector>

#include "cli/table.hpp"
#include "practice/checker.hpp"

namespace floodfront::cli {

struct CheckResult {
  const practice::Submission& submission;
  const practice::CheckOptions& options;
  const practice::CheckReport& report;
  std::string saved{};  ///< the file that holds the failing input, if there is one
};

/// The command that draws the saved input.
[[nodiscard]] std::string show_command_for(const CheckResult& result);

// These two are the same in every locale.
[[nodiscard]] std::string check_json(const CheckResult& result);
[[nodiscard]] std::string check_csv(const CheckResult& result);

inline constexpr std::string_view kCheckCsvHeader =
    "source,verdict,algorithm,share,mistake,slowest,file,seed\n";

class MarkTable {
 public:
  MarkTable(const std::vector<std::string>& sources, const practice::Judge& judge, practice::Locale locale);

  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string row(const CheckResult& result) const;

 private:
  practice::Locale locale_;
  std::vector<TableColumn> columns_;
};

}  // namespace floodfront::cli
