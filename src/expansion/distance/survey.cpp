#include "expansion/distance/survey.hpp"

#include <algorithm>
#include <numeric>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "expansion/distance/costs.hpp"
#include "expansion/validate.hpp"

namespace floodfront::expansion {
namespace {

void check_volume(const Growth& growth) {
  check_grid_size(growth.width, growth.height);
  if (growth.depth < 0 || growth.depth > kMaxSide || growth.depth * growth.height > kMaxSide ||
      growth.depth * growth.height * growth.width > kMaxCells)
    throw Error(formatted("expected a volume of at most {} rows in all and {} cells, found {}x{}x{}",
                          with_commas(kMaxSide), with_commas(kMaxCells), growth.width, growth.height,
                          growth.depth));
  const std::int64_t rows = growth.height * growth.depth;
  if (growth.ground && (growth.ground->width() != growth.width || growth.ground->height() != rows))
    throw Error(formatted("expected ground of {}x{} cells, found {}x{}", growth.width, rows,
                          growth.ground->width(), growth.ground->height()));
}

void check_spacing(const Spacing& spacing) {
  for (const double length : {spacing.x, spacing.y, spacing.z})
    if (!(length >= kLeastMeasure && length <= kMostMeasure))
      throw Error(formatted("expected a spacing above 0, from {} to {}, found {}", kLeastMeasure,
                            kMostMeasure, length));
}

void check_geometry(const Growth& growth) {
  check_spacing(growth.spacing);
  std::ranges::for_each(growth.row_spacings, check_spacing);
  if (!growth.row_spacings.empty() && (growth.depth != 1 || std::ssize(growth.row_spacings) != growth.height))
    throw Error(formatted("expected a spacing for each row of one plane, found {} for {} of {}",
                          growth.row_spacings.size(), counted(growth.depth, "plane"),
                          counted(growth.height, "row")));
  const int count = growth.neighbours;
  const bool flat = count == 4 || count == 8 || count == 16;
  if (count != 0 && count != 6 && count != 26 && !(flat && growth.depth <= 1))
    throw Error(formatted("expected {}, found {}",
                          growth.depth > 1 ? "6 or 26 neighbours in a volume" : "4, 8 or 16 neighbours",
                          count));
  validate_rules({.wrap = growth.wrap, .ties = growth.ties});
}

void check_growers(const Growth& growth) {
  validate_labels(std::span(growth.growers));
  for (const Grower& grower : growth.growers) {
    if (!(grower.reach >= 0))
      throw Error(
          formatted("expected a distance of 0 or more for label {}, found {}", grower.label, grower.reach));
    const Grower& first = growth.growers.front();
    if (growth.ties == Ties::kNeutral && grower.reach != first.reach)
      throw Error(
          formatted("neutral ties need one common distance or none, but label {} has {} and label {} has {}",
                    first.label, first.reach, grower.label, grower.reach));
  }
}

bool comes_before(const Source& left, const Source& right) {
  return left.y != right.y ? left.y < right.y : left.x + left.length <= right.x;
}

}  // namespace

Survey::Survey(const Growth& growth, const std::optional<WholeMap>& whole, const Execution& execution)
    : growth_(growth), whole_{.size = size()} {
  check_volume(growth);
  check_geometry(growth);
  check_growers(growth);
  for (const Grower& grower : growth.growers) longest_reach_ = std::max(longest_reach_, grower.reach);
  if (growth.ground || is_given(growth.costs) || growth.neighbours != 0 || !growth.row_spacings.empty())
    free_ = growth.ground ? *growth.ground : BitGrid(growth.width, rows(), true);
  with_values(growth.costs, [&](auto costs) { read_costs(costs, execution); });
  whole_ = whole.value_or(whole_);
  list_runs();
}

bool Survey::wraps(int axis) const {
  const Rules rules{.wrap = growth_.wrap};
  return axis == 0 ? wraps_x(rules) : axis == 1 && wraps_y(rules);
}

std::string Survey::position(std::int64_t x, std::int64_t row) const {
  if (growth_.depth <= 1 || growth_.height == 0) return formatted("x={}, y={}", x, row);
  return formatted("x={}, y={}, z={}", x, row % growth_.height, row / growth_.height);
}

// What lies under a wall of the ground does not count.
template <class Cost>
void Survey::read_costs(std::span<const Cost> costs, const Execution& execution) {
  constexpr std::int64_t kRowsBetweenReports = 256;
  if (std::ssize(costs) != cells())
    throw Error(formatted("expected {}, found {}", counted(cells(), "cost"), with_commas(std::ssize(costs))));
  const auto describe = [&](const Cost* cost) {
    const std::int64_t cell = cost - costs.data();
    return formatted("{} at {}", *cost, position(cell % growth_.width, cell / growth_.width));
  };
  double least = kNoReach;
  double most = 0;
  const Cost* cheapest = nullptr;
  const Cost* dearest = nullptr;
  const auto take_extreme = [&](const Cost& cost) {
    if (cost < kLeastMeasure || cost > kMostMeasure)
      throw Error(formatted("expected costs above 0{}, found {}",
                            cost > 0 ? formatted(", from {} to {}", kLeastMeasure, kMostMeasure) : "",
                            describe(&cost)));
    cheapest = cost < least ? &cost : cheapest;
    dearest = cost > most ? &cost : dearest;
    least = *cheapest;
    most = *dearest;
  };
  for (std::int64_t row = 0; row < rows(); ++row) {
    const Cost* word_costs = costs.data() + row * growth_.width;
    for (Word& word : free_->row(row)) {
      const Word usual = costs_within(growth_.costs, word_costs - costs.data(), least, most);
      for_each_bit(word & ~usual, [&](int bit) {
        if (static_cast<double>(word_costs[bit]) < kNoReach) return take_extreme(word_costs[bit]);
        word &= ~(Word{1} << bit);
      });
      word_costs += kWordBits;
    }
    if (row % kRowsBetweenReports == 0) report_progress(execution, 0, cells());
  }
  if (cheapest == nullptr) return;
  if (most > least * kMostCostSpan)
    throw Error(
        formatted("expected costs within a factor of {} of each other, found {} and {}; a wall's cost is "
                  "infinity or NaN",
                  with_commas(kMostCostSpan), describe(cheapest), describe(dearest)));
  whole_.least_cost = least;
}

void Survey::list_runs() {
  std::span<const Source> sources = growth_.sources;
  const Locate locate = [&](std::int64_t x, std::int64_t row) { return position(x, row); };
  for (const Source& source : sources) validate_source(source, growth_.width, rows(), locate);
  std::vector<Source> tidied;
  if (std::ranges::adjacent_find(sources, std::not_fn(comes_before)) != sources.end()) {
    tidied = in_reading_order(sources, locate);
    sources = tidied;
  }
  const RawVector<PlayerIndex> growers =
      players_of_sources(sources, std::span(growth_.growers), free_ ? &*free_ : nullptr, locate);
  runs_.resize(sources.size());
  row_starts_.resize(rows() + 1);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    runs_[i] = {sources[i].x, sources[i].x + sources[i].length - 1, growers[i] + 1};
    ++row_starts_[sources[i].y + 1];
  }
  std::partial_sum(row_starts_.begin(), row_starts_.end(), row_starts_.begin());
}

}  // namespace floodfront::expansion
