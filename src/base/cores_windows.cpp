#include "base/cores.hpp"

namespace floodfront {

int usable_cores() { return static_cast<int>(std::thread::hardware_concurrency()); }

// Windows gives a new thread to an idle core by itself.
void move_off_this_core(std::thread& /*helper*/) {}

}  // namespace floodfront
