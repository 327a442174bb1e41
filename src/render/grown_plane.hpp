// One plane of a growth, in the form in which a game is drawn.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jobs/growth/run_growth.hpp"

namespace floodfront::render {

/// Only the owners are needed. Every part has their size, and counts its rows from the top of this plane.
struct GrownPlane {
  CellValues owners{};  ///< of an unsigned type; `memory` may be null if the caller keeps the values
  std::optional<BitGrid> ground{};
  std::vector<Source> sources{};
  std::optional<BitGrid> contested{};
  Wrap wrap = Wrap::kNone;
  std::span<const float> distances{};  ///< drawn as bands; infinite where there is no owner
  std::string unit{};                  ///< of the distances, in lower-case ASCII
  std::string caption{};               ///< ends the headline, such as "plane 3"
};

/// Needs the owners and the distances, of which it keeps no copy. Planes count on through the frames.
[[nodiscard]] GrownPlane plane_of(const GrownMap& grown, std::int64_t plane);

/// The players are the labels that own a cell of the plane. Throws Error for parts that do not fit together.
[[nodiscard]] PlayedGame as_played(const GrownPlane& plane);

/// Every other stretch of `width` in distance is lighter, like the rings of a tree.
struct DistanceBands {
  double width = 0;  ///< 1, 2 or 5 times a power of ten; 0 if there are no bands
  BitGrid light{};
};

[[nodiscard]] DistanceBands bands_of(const GrownPlane& plane);

}  // namespace floodfront::render
