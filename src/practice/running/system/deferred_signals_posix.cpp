#include <array>
#include <csignal>

#include "floodfront/error.hpp"
#include "practice/running/deferred_signals.hpp"

namespace floodfront::practice {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

std::array<struct sigaction, kSignals.size()> previous_actions;
volatile std::sig_atomic_t noted_signal = 0;

extern "C" void note_signal(int signal_number) { noted_signal = signal_number; }

}  // namespace

DeferredSignals::DeferredSignals() {
  struct sigaction noting{};
  noting.sa_handler = note_signal;
  for (std::size_t index = 0; index < kSignals.size(); ++index) {
    sigaction(kSignals[index], nullptr, &previous_actions[index]);
    if (previous_actions[index].sa_handler != SIG_IGN) sigaction(kSignals[index], &noting, nullptr);
  }
}

DeferredSignals::~DeferredSignals() {
  for (std::size_t index = 0; index < kSignals.size(); ++index)
    sigaction(kSignals[index], &previous_actions[index], nullptr);
  if (noted_signal != 0) std::raise(noted_signal);
}

void DeferredSignals::check() {
  if (noted_signal != 0) throw Error("interrupted");
}

}  // namespace floodfront::practice
