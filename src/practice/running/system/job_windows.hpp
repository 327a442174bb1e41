#pragma once

#include <cstdint>
#include <map>

#include "io/system/calls_windows.hpp"

namespace floodfront::practice {

/// A process and all that it starts. None of them outlives this, even if floodfront is killed.
class JobObject {
 public:
  JobObject();
  JobObject(const JobObject&) = delete;
  JobObject& operator=(const JobObject&) = delete;
  ~JobObject() { end(); }

  /// For a process that has not run yet. False if it fails.
  [[nodiscard]] bool add(HANDLE process);

  /// Brings `seconds` and `peak_bytes` up to date.
  void measure();

  /// Of CPU time, in all the processes.
  [[nodiscard]] double seconds() const { return seconds_; }

  /// Resident in the largest process.
  [[nodiscard]] std::int64_t peak_bytes() const { return peak_bytes_; }

  /// Kills the processes, and waits until their files are free.
  void end();

 private:
  void enrol(DWORD number);
  void time_threads();

  OwnedHandle job_;
  std::map<DWORD, OwnedHandle> members_;  // by number, which the handle keeps from being used again
  std::map<DWORD, double> thread_seconds_;
  double seconds_ = 0;
  std::int64_t peak_bytes_ = 0;
};

}  // namespace floodfront::practice
