#pragma once

#include <chrono>
#include <cstdint>

#include "base/threads.hpp"
#include "floodfront/analysis.hpp"

namespace floodfront::chords {

/// Unwinds the search when its time is up.
struct OutOfTime {};

/// Runs `work()` until it ends or the time is up, and says whether it ended.
template <class Work>
bool within_time(Work work) {
  try {
    work();
    return true;
  } catch (const OutOfTime&) {
    return false;
  }
}

/// The clock of one search. Time only ever stops the search and never steers it, so that whatever
/// finishes is the same on every run.
class Budget {
 public:
  Budget(const SearchLimits& limits, const Execution& execution)
      : limit_(limits.time), execution_(execution) {}

  /// Accounts for work, in units of very roughly 100 ns. Reports progress, and throws OutOfTime.
  void spend(std::int64_t work = 1) {
    unchecked_ += work;
    if (unchecked_ >= kWorkBetweenChecks) check();
  }

  void check() {
    unchecked_ = 0;
    const Clock::time_point now = Clock::now();
    if (now >= next_report_) {
      next_report_ = now + std::chrono::milliseconds(10);
      report_progress(execution_, 0, 0);
    }
    // Compared as floating point, so that no limit overflows.
    if (std::chrono::duration<double>(now - start_) >= limit_) throw OutOfTime{};
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::int64_t kWorkBetweenChecks = 2048;

  std::chrono::duration<double> limit_;
  const Execution& execution_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_report_ = start_;
  std::int64_t unchecked_ = 0;
};

}  // namespace floodfront::chords
