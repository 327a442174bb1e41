#include "jobs/review/summary.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace floodfront {

void Figures::add(std::optional<double> value) {
  if (!value) return;
  least_ = count_ == 0 ? *value : std::min(least_, *value);
  most_ = count_ == 0 ? *value : std::max(most_, *value);
  sum_ += *value;
  ++count_;
}

std::optional<double> Figures::mean() const {
  return if_any(sum_ / static_cast<double>(std::max<std::int64_t>(count_, 1)));
}

void GameGroup::add(const Review& review) {
  ++games;
  if (review.proven) {
    ++proven;
    for (const PlayedMove& move : review.moves) {
      if (!move.loss) continue;
      Waste& kind = waste.at(static_cast<std::size_t>(move.effect));
      ++kind.clicks;
      kind.wasted += *move.loss;
    }
  }
  if (review.result != GameResult::kWon) return;
  ++won;
  time.add(review.time);
  speed.add(speed_of(review));
  efficiency.add(efficiency_of(review));
  clicks.add(review.moves.size());
  optimal.add(review.optimal());
  wasted.add(review.wasted);
}

ReportRow GameGroup::row() const {
  ReportRow row;
  row.add("level", level).add("month", month).add("games", games).add("won", won).add("proven", proven);
  row.add("best_time", time.least()).add("mean_time", time.mean());
  row.add("best_3bv_per_second", speed.most()).add("mean_3bv_per_second", speed.mean());
  row.add("highest_efficiency", efficiency.most()).add("mean_efficiency", efficiency.mean());
  row.add("mean_clicks", clicks.mean()).add("mean_optimal", optimal.mean()).add("mean_wasted", wasted.mean());
  for (std::size_t effect = 0; effect < waste.size(); ++effect) {
    row.add(formatted("{}_clicks", kEffectNames[effect]), waste[effect].clicks);
    row.add(formatted("{}_wasted", kEffectNames[effect]), waste[effect].wasted);
  }
  return row;
}

void ReviewSummary::add(const Review& review) {
  const std::string level = level_of(review.analysis);
  const std::ptrdiff_t rank = std::ranges::find(kLevelNames, level) - kLevelNames.begin();
  const auto add_to = [&](const std::optional<std::string>& month) {
    groups_.try_emplace({rank, level, month}, GameGroup{level, month}).first->second.add(review);
  };
  add_to(std::nullopt);
  if (review.date) add_to(review.date->substr(0, 7));
}

std::vector<GameGroup> ReviewSummary::groups() const {
  std::vector<GameGroup> groups;
  groups.reserve(groups_.size());
  for (const auto& [key, group] : groups_) groups.push_back(group);
  return groups;
}

}  // namespace floodfront
