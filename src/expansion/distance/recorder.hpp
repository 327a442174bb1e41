// From what an engine of `grow` found to the counts and the caller's arrays.
#pragma once

#include <vector>

#include "expansion/distance/units.hpp"

namespace floodfront::expansion {

/// The nearest source of each of some cells in a row, and its measure.
struct NearestCells {
  static constexpr std::int64_t kMostCells = 1024;
  static constexpr std::int64_t kPadding = 64;

  std::int64_t row = 0;
  std::int64_t x = 0;
  std::int64_t cells = 0;
  alignas(kCacheLine) std::array<Rank, kMostCells + kPadding> ranks{};
  alignas(kCacheLine) std::array<std::int64_t, kMostCells> measures{};  ///< if the recorder needs them
};

/// Which rank wins a tie. A cell is contested if the two orders give it to different labels.
enum class TieOrder : std::uint8_t { kAscending, kDescending };

using RankArray = decltype(GrowthRecords::owners);

/// What one pass over the cells does with them.
struct Recording {
  const Survey& survey;
  Yardstick yardstick;
  GrowthRecords records{};
  TieOrder order = TieOrder::kAscending;
  RankArray rivals{};                   ///< the descending pass writes these, and the other compares
  BitGrid* contested = nullptr;         ///< what the comparison found, in this pass or an earlier one
  std::vector<std::int64_t> reaches{};  ///< by rank, as measures; empty if they are all the same

  [[nodiscard]] bool needs_measures() const { return !reaches.empty() || records.distances.index() != 0; }

  /// The rank that an engine gives to a source.
  [[nodiscard]] Rank tie_rank(Rank rank) const {
    return order == TieOrder::kAscending ? rank : survey.ranks() + 1 - rank;
  }
};

/// One thread's share of a pass.
class Recorder {
 public:
  explicit Recorder(const Recording& recording);

  NearestCells found;

  /// A hint that these cells are recorded soon. The rows of a narrow box lie far apart in the caller's
  /// arrays, and stores that miss the cache wait for each other, which fetches do not.
  void expect(std::int64_t row, std::int64_t x, std::int64_t cells) const;

  /// Records `found`, and leaves it in no useful state.
  void record();

  /// By rank, with nobody's first.
  [[nodiscard]] const std::vector<std::int64_t>& counts() const { return counts_; }

 private:
  void keep_rivals();
  void compare_with_rivals();
  void leave_out_contested();

  const Recording& recording_;
  std::vector<std::int64_t> counts_;
};

/// Runs `work(task, recorder)` for each task on up to `threads` threads, reports progress, and returns the
/// sum of the recorders' counts. `worker` is below `threads`.
[[nodiscard]] std::vector<std::int64_t> record_in_parallel(
    const Recording& recording, std::int64_t tasks, int threads, const Execution& execution,
    const std::function<void(std::int64_t task, int worker, Recorder& recorder)>& work);

}  // namespace floodfront::expansion
