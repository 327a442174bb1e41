// Reviews as tables for people.
#pragma once

#include <span>
#include <string>

#include "jobs/review/summary.hpp"

namespace floodfront::cli {

/// A row for each game, in 80 columns. A wider terminal gets more of the player's name, and the file's.
class GameTable {
 public:
  explicit GameTable(int terminal_columns);

  [[nodiscard]] std::string header() const;
  [[nodiscard]] std::string line_of(const Review& review) const;

 private:
  [[nodiscard]] std::string line_of(std::span<const std::string> cells) const;

  std::size_t player_width_;
  std::size_t file_width_;  // 0 without room
};

[[nodiscard]] std::string moves_table(const Review& review);
[[nodiscard]] std::string summary_tables(const ReviewSummary& summary);

}  // namespace floodfront::cli
