// Every cell's least known key, and the windows through which threads lower them.
#pragma once

#include "expansion/distance/paths/stencil.hpp"
#include "expansion/distance/recorder.hpp"
#include "expansion/nearest/tile.hpp"

namespace floodfront::expansion {

/// A path's measure, with its source's rank in the low bits.
using PathKey = std::int64_t;

/// A key from here on has left the range in which sums are exact. A move that is too dear costs this much.
inline constexpr PathKey kTooFar = PathKey{1} << 61;

/// What a move through a wall costs. It is above every key, and a key can be added to it.
inline constexpr PathKey kThroughWall = PathKey{1} << 62;

/// A window's side. Its last place along each axis is always a wall, so that one line never leaks into the
/// next.
constexpr int window_side(int dimensions) { return dimensions == 3 ? 16 : 32; }

/// The windows along one axis. Each shares `overlap` cells with the next, so that every move lies within one.
class WindowAxis {
 public:
  WindowAxis() = default;
  WindowAxis(std::int64_t size, bool wraps, int side, int overlap)
      : size_(size),
        span_(wraps ? size : std::max<std::int64_t>(size - overlap, 1)),
        count_((span_ - 1) / (side - 1 - overlap) + 1),
        overlap_(overlap),
        wraps_(wraps) {}

  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] std::int64_t first(std::int64_t window) const { return window * span_ / count_; }

  /// Where the axis wraps, the last window goes on past its end.
  [[nodiscard]] int length(std::int64_t window) const {
    const std::int64_t end = first(window + 1) + overlap_;
    return static_cast<int>((wraps_ ? end : std::min(end, size_)) - first(window));
  }

  /// The window `apart` from another, or -1.
  [[nodiscard]] std::int64_t beside(std::int64_t window, int apart) const {
    const std::int64_t other = wraps_ ? wrapped(window + apart, count_) : window + apart;
    return other < count_ ? other : -1;
  }

  /// The last window that starts at or before a cell.
  [[nodiscard]] std::int64_t window_of(std::int64_t cell) const {
    return std::min(((cell + 1) * count_ - 1) / span_, count_ - 1);
  }

 private:
  std::int64_t size_ = 1;
  std::int64_t span_ = 1;  // over which the windows' starts are spread evenly
  std::int64_t count_ = 1;
  int overlap_ = 0;
  bool wraps_ = false;
};

/// A window needs a visit, because a cell within a move of its neighbour's edge has fallen to `key`.
struct WindowCall {
  TileIndex tile;
  PathKey key;
};

struct KeyField {
  const Survey& survey;
  const Stencil& stencil;
  ByAxis<WindowAxis> axes;
  int rank_bits;
  PathKey beyond;  ///< the least key that is out of reach, with rank 0

  ZeroedArray<PathKey> keys{};  ///< row by row

  /// Windows are numbered with y slowest, so that a thin stack too has many rows of them.
  [[nodiscard]] TileIndex tile_of(const ByAxis<std::int64_t>& window) const {
    return static_cast<TileIndex>((window[1] * axes[2].count() + window[2]) * axes[0].count() + window[0]);
  }
  [[nodiscard]] ByAxis<std::int64_t> window_of(TileIndex tile) const {
    const std::int64_t line = tile / axes[0].count();
    return {tile % axes[0].count(), line / axes[2].count(), line % axes[2].count()};
  }
};

/// What one thread visits windows with.
class Relaxer {
 public:
  virtual ~Relaxer() = default;

  /// Lowers the window's keys until no move within it lowers one, and adds the calls that follow.
  virtual void relax(TileIndex tile, std::vector<WindowCall>& calls) = 0;
};

[[nodiscard]] std::unique_ptr<Relaxer> new_relaxer(KeyField& field);

/// Fills in the ranks, and perhaps the measures, of the cells that `found` names. Returns the greatest key
/// that is within reach, or 0.
[[nodiscard]] PathKey unpack_keys(const KeyField& field, bool with_measures, NearestCells& found);

}  // namespace floodfront::expansion
