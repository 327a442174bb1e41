#include "io/part_file.hpp"

#include <atomic>
#include <cerrno>
#include <utility>

#include "base/text.hpp"
#include "io/system/paths.hpp"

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
    block_signals();
    for (auto seen = ListState::kSteady; !list_state.compare_exchange_weak(seen, ListState::kChanging);)
      seen = ListState::kSteady;
  }
  ListChange(const ListChange&) = delete;
  ListChange& operator=(const ListChange&) = delete;

  ~ListChange() {
    list_state = ListState::kSteady;
    unblock_signals();
  }
};
};

}  // namespace

PartFile::~PartFile() {
  if (!exists_) return;
  const ListChange change;
  remove_file(path_);
  forget();
}

SystemFile PartFile::create_beside(const std::string& target) {
  const std::string folder = target.substr(0, target.size() - last_part_of(target).size());
  for (int attempt = 0;; ++attempt) {
    path_ = formatted("{}.floodfront-{}-{}.part", folder, process_number(), attempt);
    const ListChange change;
    SystemFile file(path_, SystemFile::Access::kCreate);
    exists_ = file.is_open();
    if (exists_) next_ = std::exchange(first_part_file, this);
    if (exists_ || errno != EEXIST) return file;
  }
}

bool PartFile::move_over(const std::string& target) {
  const ListChange change;
  if (!rename_over(path_, target)) return false;
  forget();
  return true;
}

bool PartFile::move_to_new(const std::string& target) {
  const ListChange change;
  if (!rename_to_new(path_, target)) return false;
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
  for (const PartFile* file = first_part_file; file != nullptr; file = file->next_) remove_file(file->path_);
}

}  // namespace floodfront
