#pragma once

namespace floodfront::practice {

/// While it lives, Ctrl-C and the other signals that end a program are only noted, so that destructors can
/// stop processes and remove files. Its own destructor then lets the signal take its usual course. There is
/// one at a time.
class DeferredSignals {
 public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals();

  /// Throws Error if a signal has come.
  static void check();
};

}  // namespace floodfront::practice
