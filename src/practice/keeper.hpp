// The keeper is a process that stands between floodfront and one run of a program. All of the program's
// processes descend from it, orphans too, and no others do: it knows exactly what to measure and to kill.
#pragma once

#include <array>

#include "practice/process.hpp"

namespace floodfront::practice {

struct KeeperFiles {
  std::array<int, 3> standard;  ///< the program's input, output and error
  int lifeline;  ///< the program is stopped when this pipe closes, as it does if floodfront dies
  int report;    ///< gets the bytes of one KeeperReport, after the last process is gone
};

struct KeeperReport {
  Usage usage{};
  int start_error = 0;  ///< errno, if the program could not be started
};

/// The whole life of a keeper, which has just been forked from a process with one thread.
[[noreturn]] void keep(const Launch& launch, const KeeperFiles& files) noexcept;

}  // namespace floodfront::practice
