// What the subcommands that read Minesweeper boards share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "io/boards/read_boards.hpp"

namespace floodfront::cli {

/// Prints what was found for one board, and says whether that is complete. Runs on the main thread.
using Report = std::function<Status()>;

/// Does the work for one board, on any thread. The board outlives the Report.
using Solve = std::function<Report(const NamedBoard& board, const Execution& execution)>;

using TakeInput = std::function<void(Input& input, BoardFormat format)>;

class BoardBatch;

/// The inputs named on a command line: files, folders, links, game IDs, and "-" or nothing for standard
/// input. A bad input, or a bad line of a list, is reported; the rest are done; the status is kFailed.
class BoardInputs {
 public:
  std::vector<std::string> arguments{};
  std::optional<BoardFormat> format{};  ///< detected for each input if empty
  bool strict = false;                  ///< every input must be exactly in the judge's format

  /// INPUT... and `--format`. They write to this object.
  [[nodiscard]] Option inputs_option();
  [[nodiscard]] Option format_option();

  /// Opens each input in turn, those of a folder in sorted order. An Error from `take` counts as a fault
  /// of that input, unless it is a failed write of the results.
  Status for_each_input(const TakeInput& take);

  /// The format that the options give, or else the one that is detected.
  [[nodiscard]] BoardFormat format_of(Input& input) const;

  /// Reads one input's boards, and warns of a recorded 3BV that differs from ours.
  void read(Input& input, BoardFormat input_format, const TakeBoard& take);

  /// For callers that read text by themselves.
  [[nodiscard]] BoardTextOptions text_options();

  /// `read` for each input.
  Status for_each_board(const TakeBoard& take);

  /// Solves every board on up to `threads` threads (0 for all cores), with progress on a terminal.
  /// Reports, warnings and errors come in input order, and memory does not grow with the number of boards.
  /// `preview` sees each board on the main thread as it is read, up to thousands of reports ahead.
  Status solve(int threads, const Solve& solve_board,
               const std::function<void(const NamedBoard&)>& preview = {});

  /// The worst so far.
  [[nodiscard]] Status status() const { return status_; }

 private:
  void take_input(Input input, const TakeInput& take) const;
  void take_folder(const std::string& folder, const TakeInput& take);
  void attempt(const std::string& name, const std::function<void()>& work);
  void in_turn(const std::function<void()>& message);
  void fail(const Error& error);
  void warn(const Error& warning);

  Status status_ = Status::kDone;
  BoardBatch* batch_ = nullptr;  // during `solve`, when messages wait their turn
};

}  // namespace floodfront::cli
