#pragma once

#include <array>
#include <csignal>
#include <string>
#include <string_view>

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

/// A private temporary folder, which is removed with all that it holds.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const std::string& folder() const { return folder_; }
  [[nodiscard]] std::string path(std::string_view name) const { return folder_ + '/' + std::string(name); }

  /// Both return the path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string make_folder(std::string_view name) const;

 private:
  std::string folder_;
};

}  // namespace floodfront::practice
