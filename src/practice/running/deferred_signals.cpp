#include "practice/running/deferred_signals.hpp"

#include "floodfront/error.hpp"

namespace floodfront::practice {
namespace {

volatile std::sig_atomic_t noted_signal = 0;

extern "C" void note_signal(int signal_number) { noted_signal = signal_number; }

}  // namespace

DeferredSignals::DeferredSignals() {
  struct sigaction noting{};
  noting.sa_handler = note_signal;
  for (std::size_t index = 0; index < kSignals.size(); ++index) {
    sigaction(kSignals[index], nullptr, &previous_[index]);
    if (previous_[index].sa_handler != SIG_IGN) sigaction(kSignals[index], &noting, nullptr);
  }
}

DeferredSignals::~DeferredSignals() {
  for (std::size_t index = 0; index < kSignals.size(); ++index)
    sigaction(kSignals[index], &previous_[index], nullptr);
  if (noted_signal != 0) std::raise(noted_signal);
}

void DeferredSignals::check() {
  if (noted_signal != 0) throw Error("interrupted");
}

}  // namespace floodfront::practice
