// Straight-line distances are found box by box. A box needs only the rows within reach of it, and no other
// box, so its keys stay in the cache and threads never wait.
#pragma once

#include "expansion/distance/recorder.hpp"

namespace floodfront::expansion {

/// A key orders offers by (measure, rank).
enum class KeyWidth : std::uint8_t {
  kNarrow,  ///< both in 32 bits
  kPacked,  ///< both in 64 bits
  kSplit,   ///< 64 bits each
};

/// The cells from `first` up to `end` along one axis. Where it wraps, they may lie past its ends.
struct Extent {
  std::int64_t first = 0;
  std::int64_t end = 0;
  [[nodiscard]] std::int64_t size() const { return end - first; }
};

struct CellBox {
  ByAxis<Extent> inner;  ///< the cells that it records
  ByAxis<Extent> outer;  ///< with the rows that it reads
};

class Boxes {
 public:
  /// A box's width is a multiple of this, and so of every vector's lanes.
  static constexpr std::int64_t kColumns = 16;

  Boxes(const Survey& survey, const Metric& metric, int most_threads);

  ByAxis<std::int64_t> weights{};
  ByAxis<std::int64_t> reach{};  ///< in cells
  std::int64_t beyond = 0;       ///< the least measure that is out of reach
  int rank_bits = 0;
  KeyWidth key_width = KeyWidth::kSplit;
  ByAxis<std::int64_t> largest{};  ///< of the outer extents
  int threads = 1;                 ///< as many as the memory allows

  [[nodiscard]] std::int64_t count() const { return counts_[0] * counts_[1] * counts_[2]; }
  [[nodiscard]] CellBox operator[](std::int64_t index) const;

 private:
  const Survey& survey_;
  ByAxis<std::int64_t> sides_{};
  ByAxis<std::int64_t> counts_{};
};

}  // namespace floodfront::expansion
