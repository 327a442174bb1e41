// The files behind `--owners` and `--rounds`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jobs/play_game.hpp"

namespace floodfront::cli {

class CellOutputs {
 public:
  /// An empty path asks for nothing. Whatever can be refused before the game is played is refused here.
  CellOutputs(const Game& game, const std::vector<std::string>& inputs, const std::string& owners_path,
              const std::string& rounds_path);

  [[nodiscard]] Keep keep() const;

  /// Replaces no file unless all of them could be written.
  void write(const PlayedGame& played, const Placement& placement);

 private:
  struct Target {
    std::optional<CellFormat> format{};  // nothing if it is not wanted
    std::optional<Output> file{};        // nothing for standard output
  };

  Target owners_;
  Target rounds_;
};

}  // namespace floodfront::cli
