#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

#include "base/threads.hpp"
#include "floodfront/analysis.hpp"

namespace floodfront {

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
/// finishes is the same on every run. Every pass over the board spends from it as it goes.
class Budget {
 public:
  /// One that never runs out.
  Budget() = default;

  Budget(const SearchLimits& limits, const Execution& execution)
      : limit_(limits.time), execution_(&execution) {}

  /// Accounts for work, in units of very roughly 100 ns. Reports progress, and throws OutOfTime.
  void spend(std::int64_t work = 1) {
    unchecked_ += work;
    if (unchecked_ >= kWorkBetweenChecks) check();
  }

  /// Calls `step(i)` for each i from 0 up to `count`, and accounts for it. For steps of a few nanoseconds,
  /// which a `spend` of their own would slow down.
  template <class Step>
  void pass(int count, Step step) {
    constexpr int kStepsPerUnit = 16;
    for (int i = 0; i < count;) {
      const int steps = std::min<int>(count - i, kStepsPerUnit * kWorkBetweenChecks);
      spend(steps / kStepsPerUnit);
      for (const int end = i + steps; i < end; ++i) step(i);
    }
  }

  /// Sorts, and accounts for it: a short range at once, which is quicker, and a long one as it goes.
  template <class Value, class Less = std::less<>>
  void sort(std::vector<Value>& values, Less less = {}) {
    if (std::ssize(values) <= 16 * kWorkBetweenChecks) {
      spend(std::ssize(values));
      std::ranges::sort(values, less);
    } else {
      std::ranges::sort(values, [&](const Value& a, const Value& b) {
        spend();
        return less(a, b);
      });
    }
  }

  void check() {
    unchecked_ = 0;
    const Clock::time_point now = Clock::now();
    if (execution_ != nullptr && now >= next_report_) {
      next_report_ = now + std::chrono::milliseconds(10);
      report_progress(*execution_, 0, 0);
    }
    // Compared as floating point, so that no limit overflows.
    if (std::chrono::duration<double>(now - start_) >= limit_) throw OutOfTime{};
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::int64_t kWorkBetweenChecks = 2048;

  std::chrono::duration<double> limit_ = std::chrono::duration<double>::max();
  const Execution* execution_ = nullptr;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_report_ = start_;
  std::int64_t unchecked_ = 0;
};

}  // namespace floodfront
