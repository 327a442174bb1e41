// Solves boards on many threads, and reports them in the order in which they came.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

#include "cli/console.hpp"
#include "cli/options/board_inputs.hpp"

namespace floodfront::cli {

/// Gathers a bounded number of boards, solves them together, and starts over. For the main thread only.
class BoardBatch {
 public:
  BoardBatch(int threads, const Solve& solve);

  void add(NamedBoard board);

  /// Has `message` run between the reports of the last board and the next.
  void add_message(const std::function<void()>& message);

  /// Solves what is left, and returns the worst status of all reports.
  Status finish();

 private:
  struct Item {
    std::optional<NamedBoard> board{};  // nothing for a message
    Report report{};
    std::atomic<bool> ready = false;  // once set, `report` is the main thread's
  };

  void solve_if_full();
  void solve_all();
  [[nodiscard]] Report solve_one(const NamedBoard& board, const Execution& execution) const;
  void report_ready();

  int threads_;
  const Solve& solve_;
  Progress progress_{"boards"};
  std::deque<Item> items_;
  std::size_t next_report_ = 0;
  std::int64_t bytes_ = 0;  // of the boards in items_
  std::int64_t boards_added_ = 0;
  std::int64_t boards_reported_ = 0;
  bool all_added_ = false;
  Status status_ = Status::kDone;
};

}  // namespace floodfront::cli
