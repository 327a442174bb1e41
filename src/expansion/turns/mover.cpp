#include "expansion/turns/mover.hpp"

#include <algorithm>

#include "base/threads.hpp"

namespace floodfront::expansion {
namespace {

// A pass over a patch costs about as much as taking 20 cells one by one. The gap between the two
// thresholds keeps a front from changing its form back and forth.
constexpr std::int64_t kCellsToWiden = 24;
constexpr std::int64_t kCellsToStayWide = 16;

constexpr std::int64_t kSmallFront = 8;
constexpr std::int64_t kStepsBetweenReviews = 64;
constexpr std::int64_t kCellsBetweenReports = std::int64_t{1} << 18;

// The steps in each pass when a run of `steps` is cut into equal passes.
std::int64_t pass_length(std::int64_t steps) {
  if (steps >= kWindowSteps * kWindowSteps) return kWindowSteps;
  const std::int64_t passes = (steps + kWindowSteps - 1) / kWindowSteps;
  return (steps + passes - 1) / passes;
}

}  // namespace

Mover::Mover(Field& field, Ledger& ledger, const Execution& execution, int threads)
    : ledger_(ledger),
      execution_(execution),
      cells_(field, ledger),
      windows_(field, ledger, threads),
      filler_(field, ledger),
      free_at_start_(ledger.free_cells()),
      free_at_report_(free_at_start_) {}

void Mover::advance(Front& front, std::int64_t steps) {
  const std::int64_t end = front.steps + steps;
  while (front.steps < end && !front.empty()) {
    const std::int64_t left = end - front.steps;
    if (order_is_free(front, left)) return fill(front);
    choose_form(front, left);
    if (front.wide()) {
      windows_.advance(front, static_cast<int>(pass_length(left)));
    } else {
      cells_.advance(front, std::min(left, front.review_steps - front.steps));
    }
    report_now_and_then();
  }
}

// With a step for every free cell, one player takes all that it can reach. The order shows only in the
// rounds, and not even there if a single turn is enough.
bool Mover::order_is_free(const Front& front, std::int64_t steps) const {
  if (steps < ledger_.free_cells() || front.sole_player == kNobody || !filler_.serves_rules()) return false;
  const bool is_small =
      !front.wide() && std::ssize(front.cells) < kSmallFront;  // corridors are quicker still
  if (ledger_.probe().forced ? !ledger_.probe().allows(GrowthKernel::kFiller) : is_small) return false;
  return !ledger_.wants_rounds() || front.speed - front.steps % front.speed >= ledger_.free_cells();
}

void Mover::fill(Front& front) {
  windows_.make_thin(front);
  ledger_.probe().note(GrowthKernel::kFiller);
  filler_.start(front);
  while (filler_.fill_some()) report_now_and_then();
}

void Mover::choose_form(Front& front, std::int64_t steps) {
  if (const auto forced = ledger_.probe().forced) {
    windows_.make_thin(front);
    if (forced == GrowthKernel::kWindows || forced == GrowthKernel::kCrowdWindows)
      windows_.try_widening(front, front.cells.size());
  } else if (front.wide()) {
    const bool pays = front.patch_cells * pass_length(steps) >= kCellsToStayWide * std::ssize(front.patches);
    if (pays && windows_.can_advance(front.patches)) return;
    windows_.make_thin(front);
  } else if (std::ssize(front.cells) < front.review_size && front.steps < front.review_steps) {
    return;
  } else if (std::ssize(front.cells) >= kSmallFront) {
    windows_.try_widening(front, std::ssize(front.cells) * pass_length(steps) / kCellsToWiden);
  }
  // A review takes as long as a step or two. A small front needs none until it grows.
  const std::int64_t size = std::ssize(front.cells);
  front.review_size = std::max(kSmallFront, 2 * size);
  front.review_steps =
      front.steps + (size < kSmallFront ? kCellsBetweenReports / kSmallFront : kStepsBetweenReviews);
}

void Mover::report_now_and_then() {
  if (free_at_report_ - ledger_.free_cells() < kCellsBetweenReports) return;
  free_at_report_ = ledger_.free_cells();
  report_progress(execution_, free_at_start_ - free_at_report_, free_at_start_);
}

}  // namespace floodfront::expansion
