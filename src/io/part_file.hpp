#pragma once

#include <string>

#include "io/system/files.hpp"

namespace floodfront {

/// The hidden file that an output is written to until it is whole. It is removed unless it is moved into
/// place, also when a signal ends the program. Its calls fail as the system's do, with `errno` set.
class PartFile {
 public:
  PartFile() = default;
  PartFile(const PartFile&) = delete;
  PartFile& operator=(const PartFile&) = delete;
  ~PartFile();

  /// Makes the file in the folder of `target`.
  [[nodiscard]] SystemFile create_beside(const std::string& target);

  [[nodiscard]] bool exists() const { return exists_; }

  [[nodiscard]] bool move_over(const std::string& target);

  /// Fails with EEXIST if the name is taken. Of several programs that try at once, one succeeds.
  [[nodiscard]] bool move_to_new(const std::string& target);

  /// For the handler of a signal that ends the program, on any thread. No file can be made afterwards.
  static void remove_all() noexcept;

 private:
  void forget();

  std::string path_;
  bool exists_ = false;
  PartFile* next_ = nullptr;  // in the list of those that exist
};

}  // namespace floodfront
