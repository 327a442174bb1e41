#include "gil.hpp"

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>

namespace floodfront::python {
namespace {

thread_local PyThreadState* saved_state = nullptr;

void release_gil() noexcept { saved_state = PyEval_SaveThread(); }

// Before 3.14, Python ends a thread that asks for the GIL during shutdown by unwinding its stack, and
// that aborts the process at the first destructor. Such a thread sleeps instead, as it does from 3.14 on.
void take_gil() noexcept {
  try {
    PyEval_RestoreThread(saved_state);
  } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void run_signal_handlers() {
  struct HeldGil {
    HeldGil() { take_gil(); }
    ~HeldGil() { release_gil(); }
  } const held;
  if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
}

}  // namespace

ReleasedGil::ReleasedGil() noexcept { release_gil(); }

ReleasedGil::~ReleasedGil() { take_gil(); }

Execution interruptible(int threads) {
  using Clock = std::chrono::steady_clock;
  // Getting the GIL from a busy thread takes 5 ms, so it is not asked for at every report.
  static constexpr std::chrono::milliseconds kBetweenChecks{50};
  const auto check = [last = Clock::now()](std::int64_t /*done*/, std::int64_t /*total*/) mutable {
    if (Clock::now() - last < kBetweenChecks) return;
    run_signal_handlers();
    last = Clock::now();
  };
  return {.threads = threads, .progress = check};
}

}  // namespace floodfront::python
