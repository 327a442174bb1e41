// The free cell that is nearest to a wall, in true distance.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "floodfront/expansion.hpp"
#include "jobs/measure.hpp"

namespace floodfront {

class NearestFree {
 public:
  /// Keeps references to the ground, whose planes have `height` rows, and to the measure.
  /// Time O(cells / 64); memory at most half a bit a cell.
  NearestFree(const BitGrid& ground, std::int64_t height, Wrap wrap, const Measure& measure);

  /// Of equally near cells, the first in reading order. Nothing if the ground has no free cell.
  /// Time O(log width) for each row that is no farther away than the answer.
  [[nodiscard]] std::optional<Point> to(Point cell) const;

 private:
  [[nodiscard]] std::optional<std::int64_t> first_from(std::int64_t row, std::int64_t x) const;
  [[nodiscard]] std::optional<std::int64_t> last_up_to(std::int64_t row, std::int64_t x) const;
  [[nodiscard]] double squared_distance(Point from, Point to) const;

  const BitGrid& ground_;
  std::int64_t height_;
  bool wraps_x_;
  bool wraps_y_;
  const Measure& measure_;
  std::vector<std::uint32_t> words_;       // row by row, the columns of the words that have a free cell
  std::vector<std::uint32_t> row_starts_;  // in `words_`, and the end of the last row
};

}  // namespace floodfront
