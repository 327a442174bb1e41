// Living processes, as Linux shows them in /proc. Other systems show none.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace floodfront::practice {

struct ProcessState {
  pid_t id = 0;
  pid_t parent = 0;
  bool runnable = false;  ///< its main thread
  double seconds = 0;     ///< of CPU time, with that of the children that it has waited for
  std::int64_t resident_bytes = 0;
};

/// The children of this process, their children, and so on.
[[nodiscard]] std::vector<ProcessState> descendants();

/// Whether any thread of the process is running, or is waiting for nothing but a core.
[[nodiscard]] bool wants_core(const ProcessState& process);

}  // namespace floodfront::practice
