// What the system says and does about cores.
#pragma once

#include <thread>

namespace floodfront {

/// The cores that this process may run on; 0 if that is unknown.
[[nodiscard]] int usable_cores();

/// Sees to it that a thread which has just been made does not wait for its maker's core.
void move_off_this_core(std::thread& helper);

}  // namespace floodfront
