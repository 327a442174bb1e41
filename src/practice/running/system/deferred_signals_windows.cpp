#include <windows.h>

#include <atomic>

#include "floodfront/error.hpp"
#include "practice/running/deferred_signals.hpp"

namespace floodfront::practice {
namespace {

std::atomic<bool> interrupted = false;

// When its window is closed, the process lives only until this returns, or for five seconds.
BOOL WINAPI note_event(DWORD event) {
  interrupted = true;
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

DeferredSignals::DeferredSignals() { SetConsoleCtrlHandler(note_event, TRUE); }

DeferredSignals::~DeferredSignals() {
  // Removing a handler waits for those that are running, so it is only done if none has run.
  if (!interrupted) SetConsoleCtrlHandler(note_event, FALSE);
  if (interrupted) ExitProcess(STATUS_CONTROL_C_EXIT);
}

void DeferredSignals::check() {
  if (interrupted) throw Error("interrupted");
}

}  // namespace floodfront::practice
