// Expansion over a grid that is cut into chunks, for floodfront.dask.
//
// At speed 1 a cell's owner is that of the least (walking distance, label) over all sources. A least
// value may be found piecemeal and in any order: flood a chunk from the walks that have newly arrived,
// pass on what reaches its rim, and repeat until no rim cell improves. Between floods, only rims are kept.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "floodfront/expansion.hpp"

namespace floodfront::python {

/// A walk from a source; the lesser one wins a cell.
struct Walk {
  std::uint64_t distance = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t owner = 0;
  friend auto operator<=>(const Walk&, const Walk&) = default;
};

/// A walk that ends at a cell of a chunk.
struct WalkEnd {
  Walk walk{};
  Point cell{};
};

/// The best known walk to each rim cell of every chunk. Chunks are numbered row by row.
class Rims {
 public:
  /// `widths` and `heights` are those of the columns and rows of chunks, all above 0.
  Rims(const std::vector<std::int64_t>& widths, const std::vector<std::int64_t>& heights, Rules rules,
       std::uint64_t limit);

  /// Records the rim of a flood, and steps from it into the chunks around.
  void add(std::size_t chunk, std::span<const WalkEnd> rim);

  /// The chunks that better walks have stepped into since the last call.
  [[nodiscard]] std::vector<std::size_t> take_waiting();

  /// The better walks that have stepped into a chunk since the last call.
  [[nodiscard]] std::vector<WalkEnd> take_news(std::size_t chunk);

  /// All best walks whose last step came from outside the chunk. With its sources, they decide it.
  [[nodiscard]] std::vector<WalkEnd> entries(std::size_t chunk) const;

 private:
  enum class Origin : std::uint8_t { kInside, kOutside, kOutsideAndNew };

  struct Chunk {
    std::int64_t width = 0;
    std::int64_t height = 0;
    // By slot: the top row, the bottom row, the left column, the right column. Empty until first reached.
    std::vector<Walk> walks{};
    std::vector<Origin> origins{};
    std::vector<std::size_t> news{};
    bool waiting = false;

    [[nodiscard]] std::size_t slot_of(Point cell);
    [[nodiscard]] WalkEnd arrival_at(std::size_t slot) const;
  };

  void step_out(std::size_t chunk, Point target, Walk walk);

  std::vector<Chunk> chunks_;
  std::vector<std::size_t> waiting_;
  std::int64_t columns_;
  std::int64_t rows_;
  Rules rules_;
  std::uint64_t limit_;
};

}  // namespace floodfront::python
