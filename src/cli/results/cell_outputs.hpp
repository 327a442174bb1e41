// The arrays behind `--owners` and `--rounds`, and the files that they go to.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "io/rasters/cell_values.hpp"
#include "jobs/game_files.hpp"

namespace floodfront::cli {

class CellOutputs {
 public:
  /// An empty path asks for nothing. Whatever can be refused before the game is played is refused here.
  CellOutputs(const LoadedGame& loaded, const std::string& owners_path, const std::string& rounds_path);

  /// Where the engine is to record.
  [[nodiscard]] const Records& records() const { return records_; }

  /// Replaces no file unless all of them could be written.
  void write();

 private:
  struct Target {
    CellFormat format = CellFormat::kText;
    std::optional<Output> file{};  // nothing for standard output
    std::shared_ptr<void> memory{};
    CellValues cells{};
  };

  void open(Target& target, const std::string& path) const;
  void prepare_owners(const std::string& path);
  template <class Value>
  std::span<Value> allocate(Target& target) const;
  void write(const Target& target, Output& output) const;

  const LoadedGame& loaded_;
  Target owners_;
  Target rounds_;
  BitGrid contested_;
  Records records_;
};

}  // namespace floodfront::cli
