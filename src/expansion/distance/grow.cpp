#include <algorithm>
#include <numeric>
#include <utility>

#include "base/threads.hpp"
#include "expansion/distance/gauge.hpp"
#include "expansion/validate.hpp"

namespace floodfront::expansion {
namespace {

constexpr std::int64_t kCellsForAGrowingThread = std::int64_t{1} << 16;

std::vector<std::int64_t> reaches_by_rank(const Survey& survey, Yardstick yardstick) {
  const std::vector<Grower>& growers = survey.growth().growers;
  if (std::ranges::all_of(growers, [&](const Grower& any) { return any.reach == survey.longest_reach(); }))
    return {};
  std::vector<std::int64_t> reaches{0};
  for (const Grower& grower : growers) reaches.push_back(yardstick.within(grower.reach, kNoLimit));
  return reaches;
}

template <class Value>
RankArray new_ranks(std::size_t cells, std::shared_ptr<void>& memory) {
  memory = zeroed_bytes(cells * sizeof(Value));
  return std::span(static_cast<Value*>(memory.get()), cells);
}

RankArray narrowest_ranks(const Survey& survey, std::shared_ptr<void>& memory) {
  if (std::in_range<std::uint8_t>(survey.ranks())) return new_ranks<std::uint8_t>(survey.cells(), memory);
  if (std::in_range<std::uint16_t>(survey.ranks())) return new_ranks<std::uint16_t>(survey.cells(), memory);
  return new_ranks<std::uint32_t>(survey.cells(), memory);
}

}  // namespace

GrowthState::GrowthState(const Growth& growth, const std::optional<WholeMap>& whole,
                         const Execution& execution, bool eager)
    : survey_(growth, whole, execution),
      gauge_(survey_.is_straight() ? straight_gauge(survey_) : path_gauge(survey_)),
      eager_(eager) {}

Outcome GrowthState::record(const GrowthRecords& records, const Execution& execution) {
  const Growth& growth = survey_.growth();
  const std::int64_t cells = survey_.cells();
  const Label largest = growth.growers.empty() ? 0 : growth.growers.back().label;
  with_values(records.owners, [&](auto owners) { validate_array(owners, "owners", cells, largest); });
  with_values(records.distances, [&](auto distances) { validate_array(distances, "distances", cells, 0); });
  const std::int64_t shares = eager_ ? kMaxThreads : cells / kCellsForAGrowingThread;
  const auto threads = static_cast<int>(std::clamp<std::int64_t>(shares, 1, thread_count(execution)));

  Recording recording{.survey = survey_, .yardstick = gauge_->yardstick(), .records = records};
  recording.reaches = reaches_by_rank(survey_, recording.yardstick);
  const auto measure = [&] {
    return cells == 0 ? std::vector<std::int64_t>(survey_.ranks() + 1)
                      : gauge_->measure(recording, threads, execution);
  };
  std::optional<BitGrid> found_now;  // kept only once it is whole
  std::shared_ptr<void> rivals_memory;
  if (growth.ties == Ties::kNeutral && !contested_) {
    // No rank is above its label, so the owners can hold the rivals until each is compared.
    recording.rivals = is_given(records.owners) ? records.owners : narrowest_ranks(survey_, rivals_memory);
    recording.order = TieOrder::kDescending;
    measure();
    recording.order = TieOrder::kAscending;
    recording.contested = &found_now.emplace(growth.width, survey_.rows());
  } else if (contested_) {
    recording.contested = &*contested_;
  }
  const std::vector<std::int64_t> counts = measure();
  if (found_now) contested_ = std::move(found_now);

  if (records.contested != nullptr)
    *records.contested = contested_ ? *contested_ : BitGrid(growth.width, survey_.rows());
  const std::int64_t walls = survey_.is_straight() ? 0 : cells - survey_.free().count();
  const std::int64_t contested = contested_ ? contested_->count() : 0;
  return {.cells = {counts.begin() + 1, counts.end()},
          .unreached = counts.front() - walls - contested,
          .contested = contested};
}

}  // namespace floodfront::expansion

namespace floodfront {

Outcome grow(const Growth& growth, const GrowthRecords& records, const Execution& execution) {
  return expansion::GrowthState(growth, std::nullopt, execution).record(records, execution);
}

}  // namespace floodfront
