#pragma once

#include <array>
#include <csignal>

namespace floodfront::practice {

/// While it lives, Ctrl-C and the other signals that end a program are only noted, so that destructors can
/// stop processes and remove files. Its own destructor then lets the signal take its usual course.
class DeferredSignals {
 public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals();

  /// Throws Error if a signal has come.
  static void check();

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
  std::array<struct sigaction, kSignals.size()> previous_{};
};

}  // namespace floodfront::practice
