// Boards and territories as PNG files, each with a legend.
#pragma once

#include <string>

#include "jobs/play_game.hpp"
#include "render/grown_plane.hpp"
#include "render/minefield.hpp"

namespace floodfront::render {

inline constexpr int kDefaultPictureSize = 2000;
inline constexpr int kMinPictureSize = 16;
inline constexpr int kMaxPictureSize = 16384;

/// The bytes of a PNG in which the grid's longer side takes at most `size` pixels; a margin and the
/// legend come on top. Cells are whole pixels, up to 64 a side, or many cells are averaged into one
/// pixel. Numbers and clicks are drawn where they are large enough to read.
/// Memory: the file's bytes, and a band of the picture.
/// Throws Error for an empty grid, a size out of range, or parts that do not fit together.
[[nodiscard]] std::string board_png(const ShownBoard& shown, int size = kDefaultPictureSize);
[[nodiscard]] std::string territory_png(const PlayedGame& shown, int size = kDefaultPictureSize);
[[nodiscard]] std::string plane_png(const GrownPlane& shown, int size = kDefaultPictureSize);

}  // namespace floodfront::render
