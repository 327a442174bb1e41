#include "cli/options/board_batch.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "base/threads.hpp"

namespace floodfront::cli {
namespace {

// Threads idle at the end of each batch, so batches are long.
constexpr std::size_t kMostItems = 16384;
constexpr std::int64_t kMostBytes = std::int64_t{16} << 20;

}  // namespace

Report failure(const Error& error) {
  return [error] {
    report_error(error);
    return Status::kFailed;
  };
}

void BoardBatch::solve_with(int threads, Solve solve) {
  threads_ = thread_count({.threads = threads});
  solve_ = std::move(solve);
}

void BoardBatch::add(NamedBoard board) {
  bytes_ += static_cast<std::int64_t>(board.board.mines.words().size_bytes());
  if (board.replay) bytes_ += static_cast<std::int64_t>(std::span(board.replay->events).size_bytes());
  items_.emplace_back().board = std::move(board);
  ++boards_added_;
  if (items_.size() >= kMostItems || bytes_ >= kMostBytes) solve_all();
}

void BoardBatch::add_message(Report message) {
  items_.emplace_back().report = std::move(message);
  if (items_.size() == 1 || items_.size() >= kMostItems) solve_all();
}

Status BoardBatch::finish() {
  all_added_ = true;
  solve_all();
  return status_;
}

void BoardBatch::solve_all() {
  const std::int64_t boards = std::max<std::int64_t>(boards_added_ - boards_reported_, 1);
  const Execution helper{.threads = static_cast<int>(std::max<std::int64_t>(threads_ / boards, 1))};
  // During a long search of its own, the main thread still reports what came before it.
  const Execution reporter{helper.threads, [this](std::int64_t, std::int64_t) { report_ready(); }};
  parallel_for(std::ssize(items_), threads_, [&](std::int64_t index, int worker) {
    Queued& item = items_[index];
    if (item.ready) return;  // a report has thrown, and the batch is taken up again
    if (item.board) item.report = solve_one(*item.board, worker == 0 ? reporter : helper);
    item.ready.store(true, std::memory_order_release);
    if (worker == 0) report_ready();
  });
  report_ready();
  items_.clear();
  next_report_ = 0;
  bytes_ = 0;
}

Report BoardBatch::solve_one(const NamedBoard& board, const Execution& execution) const {
  try {
    return solve_(board, execution);
  } catch (const Error& error) {
    if (!error.place().file.empty()) throw;  // a failed write of an earlier report
    return failure(Error({.file = board.name}, error.cause()));
  } catch (const std::bad_alloc&) {
    return failure(Error({.file = board.name}, "out of memory"));
  }
}

void BoardBatch::report_ready() {
  while (next_report_ < items_.size() && items_[next_report_].ready.load(std::memory_order_acquire)) {
    Queued& item = items_[next_report_++];
    if (item.board) ++boards_reported_;
    // A report can hold a long plan, so it goes as soon as it has run.
    status_ = std::max(status_, std::exchange(item.report, {})());
  }
  if (boards_added_ > 0) progress_.update(boards_reported_, all_added_ ? boards_added_ : 0);
}

}  // namespace floodfront::cli
