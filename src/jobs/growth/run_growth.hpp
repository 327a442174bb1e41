// The one result of a growth, from which every output is made.
#pragma once

#include <string>
#include <vector>

#include "io/text/json.hpp"
#include "jobs/growth/load_growth.hpp"
#include "jobs/play_game.hpp"

namespace floodfront {

struct GrownFrame {
  std::vector<std::size_t>
      players{};                ///< indices into the game's: all, or in a series those that the frame has
  Outcome outcome{};            ///< with the cells of each of these
  std::vector<double> areas{};  ///< of each, or volumes; empty without a spacing
};

/// The arrays hold all planes of all frames. The counts are in `frames`, and not in `outcome`.
struct GrownMap : PlayedGame {
  std::vector<GrownFrame> frames{};
  std::vector<std::string> names{};
  Placement placement{};
  bool has_spacing = false;
  std::string unit{};  ///< of length; empty if there is none
};

/// Grows each frame on its own, or only the one that is named. On a globe the owners are always kept, for the
/// areas.
[[nodiscard]] GrownMap run_growth(LoadedGrowth loaded, const Keep& keep, const Execution& execution = {},
                                  std::optional<std::int64_t> only_frame = std::nullopt);

/// An area as every output gives it.
[[nodiscard]] std::string area_text(double area);

/// Its keys are promises.
[[nodiscard]] JsonObject growth_report(const GrownMap& grown, std::size_t frame);

/// The rows of `grid` from `top` on.
[[nodiscard]] BitGrid rows_of(const BitGrid& grid, std::int64_t top, std::int64_t rows);

/// The sources in those rows, counted from `top`.
[[nodiscard]] std::vector<Source> sources_in_rows(std::span<const Source> sources, std::int64_t top,
                                                  std::int64_t rows);

}  // namespace floodfront
