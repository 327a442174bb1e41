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
using TakeNamed = std::function<void(NamedBoard)>;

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

  Status for_each_board(int threads, const TakeNamed& take);

  /// The same with the events. An input without any is a bad one.
  Status for_each_replay(const TakeNamed& take);

  /// Solves every board on up to `threads` threads (0 for all cores), with progress on a terminal.
  /// Reports, warnings and errors come in input order, and memory does not grow with the number of boards.
  /// `preview` sees each board on the main thread as it is read, up to thousands of reports ahead.
  Status solve(int threads, const Solve& solve_board,
               const std::function<void(const NamedBoard&)>& preview = {});

  Status solve_replays(int threads, const Solve& solve_game);

 private:
  std::int64_t take_path(const std::string& path, const std::function<Input()>& open, const TakeInput& take);

  BoardBatch batch_;  // in which messages wait their turn
};

struct PickedBoard : NamedBoard {
  std::int64_t number = 1;  ///< from 1, among all the inputs' boards
  std::int64_t count = 1;
};

/// The board that `--case` names among those of `read`, or with a warning the first. Nothing if a fault,
/// which is then reported, kept it from being read. The warning calls a board a `noun`.
[[nodiscard]] std::optional<PickedBoard> pick_board(std::optional<std::int64_t> number, std::string_view noun,
                                                    const std::function<Status(const TakeNamed&)>& read);

/// What a page about an input is called. An absolute path loses its folders, which the reader of a shared
/// page has no need to know. Standard input and a link have no name.
[[nodiscard]] std::string title_of(const std::string& name);

}  // namespace floodfront::cli
