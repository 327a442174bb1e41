#pragma once

#include <cstdint>
#include <functional>

#include "floodfront/runtime.hpp"

namespace floodfront {

/// The threads that `execution` allows, at least 1. Throws Error for a count outside 0..kMaxThreads.
[[nodiscard]] int thread_count(const Execution& execution);

inline void report_progress(const Execution& execution, std::int64_t done, std::int64_t total) {
  if (execution.progress) execution.progress(done, total);
}

/// Runs `work(task, worker)` for every task in [0, tasks), handing tasks out in ascending order to up
/// to `threads` workers. Worker 0 is the calling thread, the only one that may report progress. After
/// an exception no further task starts, and that of the lowest task is rethrown.
void parallel_for(std::int64_t tasks, int threads,
                  const std::function<void(std::int64_t task, int worker)>& work);

}  // namespace floodfront
