#include "io/part_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

#include "base/text.hpp"

namespace floodfront {
namespace {

enum class ListState : std::uint8_t { kSteady, kChanging, kFinal };

std::atomic<ListState> list_state = ListState::kSteady;
PartFile* first_part_file = nullptr;

/// While it lives, no signal handler looks at the list, so the list and the disk change as one. A handler
/// on another thread waits, perhaps inside malloc: so nothing may be allocated meanwhile.
class ListChange {
 public:
  ListChange() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &blocked_before_);
    for (auto seen = ListState::kSteady; !list_state.compare_exchange_weak(seen, ListState::kChanging);)
      seen = ListState::kSteady;
  }
  ListChange(const ListChange&) = delete;
  ListChange& operator=(const ListChange&) = delete;

  ~ListChange() {
    list_state = ListState::kSteady;
    pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
  }

 private:
  sigset_t blocked_before_{};
};

}  // namespace

PartFile::~PartFile() {
  if (!exists_) return;
  const ListChange change;
  unlink(path_.c_str());
  forget();
}

int PartFile::create(const std::filesystem::path& folder) {
  for (int attempt = 0;; ++attempt) {
    path_ = folder / formatted(".floodfront-{}-{}.part", getpid(), attempt);
    const ListChange change;
    const int descriptor = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    exists_ = descriptor >= 0;
    if (exists_) next_ = std::exchange(first_part_file, this);
    if (exists_ || errno != EEXIST) return descriptor;
  }
}

bool PartFile::move_over(const std::string& target) {
  const ListChange change;
  if (rename(path_.c_str(), target.c_str()) != 0) return false;
  forget();
  return true;
}

bool PartFile::move_to_new(const std::string& target) {
  const ListChange change;
  if (link(path_.c_str(), target.c_str()) == 0) {
    unlink(path_.c_str());
  } else {
    // FAT and some network drives have no links. There an empty file claims the name first.
    const int claim = open(target.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim < 0) return false;
    close(claim);
    if (rename(path_.c_str(), target.c_str()) != 0) {
      unlink(target.c_str());
      return false;
    }
  }
  forget();
  return true;
}

void PartFile::forget() {
  PartFile** link = &first_part_file;
  while (*link != this) link = &(*link)->next_;
  *link = next_;
  exists_ = false;
}

void PartFile::remove_all() noexcept {
  for (auto seen = ListState::kSteady;
       !list_state.compare_exchange_weak(seen, ListState::kFinal) && seen != ListState::kFinal;)
    seen = ListState::kSteady;
  for (const PartFile* file = first_part_file; file != nullptr; file = file->next_)
    unlink(file->path_.c_str());
}

}  // namespace floodfront
