#include "base/cores.hpp"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace floodfront {

int usable_cores() {
#ifdef __linux__
  // Containers and taskset allow fewer cores than the machine has.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

// Linux may queue a new thread behind its maker for milliseconds while another core is idle.
void move_off_this_core([[maybe_unused]] std::thread& helper) {
#ifdef __linux__
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(here, &others);
  if (pthread_setaffinity_np(helper.native_handle(), sizeof others, &others) == 0)
    pthread_setaffinity_np(helper.native_handle(), sizeof allowed, &allowed);
#endif
}

}  // namespace floodfront
