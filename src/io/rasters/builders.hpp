// Rows of values become the ground or the sources of a game, and take memory only as they arrive.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "floodfront/expansion.hpp"
#include "io/rasters/raster.hpp"
#include "io/rasters/value_set.hpp"

namespace floodfront {

class GroundBuilder {
 public:
  /// Without `free`, the rows must be a mask: 0 for walls and at most one other value.
  GroundBuilder(std::string file, std::optional<ValueSet> free)
      : file_(std::move(file)), free_(std::move(free)) {}

  void add(const RasterRow& row);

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
  std::optional<ValueSet> free_;
  std::int64_t height_ = 0;
  std::vector<std::uint8_t> flags_;  // of the last row: non-zero is free
  std::vector<std::uint64_t> words_;
  bool zero_seen_ = false;
  std::int64_t other_ = 0;        // the mask's free value, once it has been seen
  std::set<std::int64_t> found_;  // empty while the rows are a mask
  std::int64_t surveyed_ = 0;
};

class SourcesBuilder {
 public:
  explicit SourcesBuilder(std::string file) : file_(std::move(file)) {}

  /// 0 and kNoData are unlabelled. Throws Error for any other value that is no Label, and may for
  /// more than kMaxPlayers labels.
  void add(const RasterRow& row);

  [[nodiscard]] std::int64_t width() const { return width_; }
  [[nodiscard]] std::int64_t height() const { return height_; }

  /// One source for each run of equal labels.
  [[nodiscard]] std::vector<Source> finish() && { return std::move(sources_); }

 private:
  template <class Value>
  void add_runs(std::span<const Value> row);
  void check_players_with(Label next) const;

  std::string file_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<Source> sources_;
};

}  // namespace floodfront
