// The supervisor is a process that stands between floodfront and one run of a program. All of the program's
// processes descend from it, orphans too, and no others do: it knows exactly what to measure and to kill.
#pragma once

#include <array>

#include "practice/running/process.hpp"

namespace floodfront::practice {

struct SupervisorFiles {
  std::array<int, 3> standard;  ///< the program's input, output and error
  int lifeline;  ///< the program is stopped when this pipe closes, as it does if floodfront dies
  int report;    ///< gets the bytes of one SupervisorReport, after the last process is gone
};

struct SupervisorReport {
  Usage usage{};
  int start_error = 0;  ///< errno, if the program could not be started
};

/// The whole life of a supervisor, which has just been forked from a process with one thread.
[[noreturn]] void supervise(const Launch& launch, const SupervisorFiles& files) noexcept;

}  // namespace floodfront::practice
