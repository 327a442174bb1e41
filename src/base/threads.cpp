#include "base/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/cores.hpp"
#include "base/text.hpp"
#include "floodfront/error.hpp"

namespace floodfront {

int thread_count(const Execution& execution) {
  if (execution.threads < 0 || execution.threads > kMaxThreads)
    throw Error(formatted("expected 0 to {} threads, found {}", kMaxThreads, execution.threads));
  return execution.threads > 0 ? execution.threads : std::clamp(usable_cores(), 1, kMaxThreads);
}

void parallel_for(std::int64_t tasks, int threads, const std::function<void(std::int64_t, int)>& work) {
  std::atomic<std::int64_t> next = 0;
  std::mutex guard;
  std::exception_ptr failure;
  std::int64_t failed_task = tasks;

  const auto serve = [&](int worker) {
    for (std::int64_t task = next++; task < tasks; task = next++) {
      try {
        work(task, worker);
      } catch (...) {
        next = tasks;
        const std::scoped_lock lock(guard);
        if (task < failed_task) {
          failed_task = task;
          failure = std::current_exception();
        }
      }
    }
  };

  const auto workers = static_cast<int>(std::clamp<std::int64_t>(tasks, 1, std::max(threads, 1)));
  std::vector<std::thread> helpers;
  helpers.reserve(workers - 1);
  for (int worker = 1; worker < workers; ++worker) {
    try {
      move_off_this_core(helpers.emplace_back(serve, worker));
    } catch (const std::exception&) {
      break;  // The system has no more threads to give; those that we have do all the tasks.
    }
  }
  serve(0);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace floodfront
