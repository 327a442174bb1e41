#include "practice/workspace.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "floodfront/error.hpp"
#include "formats/output.hpp"
#include "grid/text.hpp"

namespace floodfront::practice {
namespace {

volatile std::sig_atomic_t noted_signal = 0;

extern "C" void note_signal(int signal_number) { noted_signal = signal_number; }

[[noreturn]] void refuse_folder(const std::string& path) {
  const char* reason = std::strerror(errno);
  throw Error({.file = path}, formatted("cannot make a temporary folder: {}", reason));
}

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

Workspace::Workspace() {
  const char* chosen = std::getenv("TMPDIR");
  const std::string parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  // Compilers report paths with their links followed.
  std::error_code failure;
  const std::filesystem::path real = std::filesystem::canonical(parent, failure);
  folder_ = (failure ? parent : real.string()) + "/floodfront-XXXXXX";
  if (mkdtemp(folder_.data()) == nullptr) refuse_folder(parent);
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Workspace::write(std::string_view name, std::string_view bytes) const {
  // Some file systems write to the disk at once when a file replaces another.
  unlink(path(name).c_str());
  Output file(path(name));
  file.write(bytes);
  file.commit();
  return path(name);
}

std::string Workspace::make_folder(std::string_view name) const {
  if (mkdir(path(name).c_str(), 0700) != 0 && errno != EEXIST) refuse_folder(path(name));
  return path(name);
}

}  // namespace floodfront::practice
