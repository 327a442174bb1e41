// What the subcommands that read Minesweeper boards share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/options/board_batch.hpp"

namespace floodfront::cli {

using TakeInput = std::function<void(Input& input, Format format)>;

/// The inputs named on a command line: files, folders, links, game IDs, and "-" or nothing for standard
/// input. A bad input, or a bad line of a list, is reported; the rest are done; the status is kFailed.
class BoardInputs {
 public:
  std::vector<std::string> arguments{};
  std::string_view format{};      ///< recognised for each input if empty
  bool strict = false;            ///< every input must be exactly in the judge's format
  std::optional<Input> opened{};  ///< the only argument, if the caller has opened it already

  /// INPUT... and `--format`. They write to this object.
  [[nodiscard]] Option inputs_option();
  [[nodiscard]] Option format_option();

  /// Opens each input in turn, those of a folder in sorted order. An Error from `take` counts as a fault
  /// of that input, unless it is a failed write of the results.
  Status for_each_input(const TakeInput& take);

  /// Messages go to standard error, in their turn.
  [[nodiscard]] ReadOptions read_options(Execution execution);

  Status for_each_board(int threads, const std::function<void(NamedBoard)>& take);

  /// Solves every board on up to `threads` threads (0 for all cores), with progress on a terminal.
  /// Reports, warnings and errors come in input order, and memory does not grow with the number of boards.
  /// `preview` sees each board on the main thread as it is read, up to thousands of reports ahead.
  Status solve(int threads, const Solve& solve_board,
               const std::function<void(const NamedBoard&)>& preview = {});

 private:
  std::int64_t take_path(const std::string& path, const std::function<Input()>& open, const TakeInput& take);

  BoardBatch batch_;  // in which messages wait their turn
};

}  // namespace floodfront::cli
