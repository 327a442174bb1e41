// Long work lets other Python threads run, and still answers to Ctrl-C.
#pragma once

#include "floodfront/runtime.hpp"

namespace floodfront::python {

/// Gives up the GIL while it lives. Unlike nanobind's guard, it lets the program end while a daemon
/// thread is at work.
class ReleasedGil {
 public:
  ReleasedGil() noexcept;
  ~ReleasedGil();
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
};

template <class Work>
auto without_gil(const Work& work) {
  const ReleasedGil released;
  return work();
}

/// Only for work inside `without_gil`: its progress reports run Python's signal handlers, and throw what
/// they raise.
[[nodiscard]] Execution interruptible(int threads);

}  // namespace floodfront::python
