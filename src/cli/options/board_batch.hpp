// Solves boards on many threads, and reports them in the order in which they came.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "io/boards/read_boards.hpp"
#include "minesweeper/play/replay.hpp"

namespace floodfront::cli {

struct NamedBoard {
  std::string name{};
  Board board{};
  BoardPosition position{};
  std::shared_ptr<const Replay> replay{};  ///< if the events were asked for
};

/// Prints what was found for one board, and says whether that is complete. Runs on the main thread.
using Report = std::function<Status()>;

/// Does the work for one board, on any thread. The board outlives the Report.
using Solve = std::function<Report(const NamedBoard& board, const Execution& execution)>;

[[nodiscard]] Report failure(const Error& error);

/// Gathers a bounded number of boards, solves them together, and starts over. For the main thread only.
class BoardBatch {
 public:
  /// Before the first board.
  void solve_with(int threads, Solve solve);

  void add(NamedBoard board);

  /// Has `message` run between the reports of the last board and the next.
  void add_message(Report message);

  /// Solves what is left, and returns the worst status of all reports.
  Status finish();

 private:
  struct Queued {
    std::optional<NamedBoard> board{};  // nothing for a message
    Report report{};
    std::atomic<bool> ready = false;  // once set, `report` is the main thread's
  };

  void solve_all();
  [[nodiscard]] Report solve_one(const NamedBoard& board, const Execution& execution) const;
  void report_ready();

  int threads_ = 1;
  Solve solve_;
  Progress progress_{"boards"};
  std::deque<Queued> items_;
  std::size_t next_report_ = 0;
  std::int64_t bytes_ = 0;  // of the boards in items_
  std::int64_t boards_added_ = 0;
  std::int64_t boards_reported_ = 0;
  bool all_added_ = false;
  Status status_ = Status::kDone;
};

}  // namespace floodfront::cli
