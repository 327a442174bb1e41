// The files behind `--owners`, `--rounds` and `--distances`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jobs/load_game.hpp"
#include "jobs/play_game.hpp"

namespace floodfront::cli {

/// Where the results of `expand` and `grow` go. An empty path asks for nothing, and "-" is standard output.
struct ResultFlags {
  std::string owners;
  std::string rounds;
  std::string distances;
  bool csv = false;
  bool json = false;

  [[nodiscard]] bool prints_grid() const { return owners == "-" || rounds == "-" || distances == "-"; }

  /// Throws Error for two results on standard output, or a slip in a name, before a large map is read.
  void check() const;
};

class CellOutputs {
 public:
  /// Whatever can be refused before the game is played is refused here.
  CellOutputs(const LoadedGame& loaded, const std::vector<std::string>& inputs, const ResultFlags& flags);

  [[nodiscard]] Keep keep() const;

  /// Replaces no file unless all of them could be written.
  void write(const PlayedGame& played, const Placement& placement);

 private:
  struct Target {
    CellValues PlayedGame::* values = nullptr;
    std::optional<CellFormat> format{};  // nothing if it is not wanted
    std::optional<Output> file{};        // nothing for standard output

    [[nodiscard]] const std::string& name() const;
  };

  Target owners_{&PlayedGame::owners};
  Target rounds_{&PlayedGame::rounds};
  Target distances_{&PlayedGame::distances};
};

}  // namespace floodfront::cli
