// Rows of values become the ground of a game, and take memory only as they arrive.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "base/row_sink.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront {

class GroundBuilder {
 public:
  /// If nothing is named as `free`, the rows must be a mask: 0 for walls and at most one other value.
  GroundBuilder(std::string file, ValueSet free) : file_(std::move(file)), free_(std::move(free)) {}

  void add(const RasterRow& row);

  [[nodiscard]] bool has_zeros_as_walls() const { return zero_seen_; }

  /// Throws Error, with the values found, if the rows had to be a mask and were not.
  [[nodiscard]] BitGrid finish() &&;

 private:
  template <class Value>
  void flag_listed(std::span<const Value> row);
  template <class Value>
  bool flag_mask(std::span<const Value> row);
  template <class Value>
  void survey(std::span<const Value> row);
  [[noreturn]] void refuse_values() const;

  std::string file_;
  ValueSet free_;
  std::int64_t rows_ = 0;
  std::vector<std::uint8_t> flags_;  // of the last row: non-zero is free
  GridBuilder ground_;
  bool zero_seen_ = false;
  std::int64_t other_ = 0;        // the mask's free value, once it has been seen
  std::set<std::int64_t> found_;  // empty while the rows are a mask
  std::int64_t surveyed_ = 0;
};

}  // namespace floodfront
