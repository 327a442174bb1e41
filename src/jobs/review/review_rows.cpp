#include "jobs/review/review_rows.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace floodfront {
namespace {

struct RankedLevel {
  std::array<std::int64_t, 3> shape;  // width, height, mines
  double stnb_factor;                 // as saolei.net has it since September 2023
};
constexpr std::array<RankedLevel, 3> kRankedLevels{
    {{{8, 8, 10}, 36}, {{16, 16, 40}, 162}, {{30, 16, 99}, 435}}};

std::optional<std::size_t> rank_of(const Analysis& analysis) {
  const auto found = std::ranges::find(
      kRankedLevels, std::array{analysis.width, analysis.height, analysis.mines}, &RankedLevel::shape);
  if (found == kRankedLevels.end()) return std::nullopt;
  return found - kRankedLevels.begin();
}

std::optional<double> quotient(auto dividend, auto divisor) {
  if (divisor <= 0) return std::nullopt;
  return static_cast<double>(dividend) / static_cast<double>(divisor);
}

std::optional<double> qg_of(const Review& review) {
  return review.time < 0 ? std::nullopt : quotient(std::pow(review.time, 1.7), review.solved_bbbv);
}

std::optional<double> stnb_of(const Review& review) {
  const std::optional<std::size_t> rank = rank_of(review.analysis);
  const std::optional<double> qg = qg_of(review);
  if (!rank || !qg) return std::nullopt;
  const double share = quotient(review.solved_bbbv, review.analysis.bbbv).value_or(0);
  return quotient(kRankedLevels[*rank].stnb_factor * std::sqrt(share), *qg);
}

void add_click_figures(const Review& review, ReportRow& row) {
  const auto count = [&](Action action) {
    return std::ranges::count(review.moves, action, &PlayedMove::action);
  };
  const std::int64_t clicks = std::ssize(review.moves);
  row.add("left", count(Action::kOpen))
      .add("right", count(Action::kFlag))
      .add("double", count(Action::kChord));
  row.add("clicks", clicks).add("efficiency", efficiency_of(review));
  row.add("optimal", review.optimal()).add("best_efficiency", best_efficiency_of(review));
  row.add("wasted", review.wasted).add("proven", review.proven);
  row.add("lower_bound", review.lower_bound).add("upper_bound", review.upper_bound);
  row.add("effective_clicks", review.effective_clicks).add("ioe", quotient(review.solved_bbbv, clicks));
  row.add("correctness", quotient(review.effective_clicks, clicks));
  row.add("throughput", quotient(review.solved_bbbv, review.effective_clicks));
  row.add("flags", review.flags);
  row.add("nf", std::ranges::count(review.moves, Effect::kFlag, &PlayedMove::effect) == 0);
}

}  // namespace

std::string level_of(const Analysis& analysis) {
  if (const std::optional<std::size_t> rank = rank_of(analysis)) return std::string(kLevelNames[*rank]);
  return formatted("{}x{}x{}", analysis.width, analysis.height, analysis.mines);
}

std::optional<double> speed_of(const Review& review) { return quotient(review.solved_bbbv, review.time); }

std::optional<double> efficiency_of(const Review& review) {
  return quotient(100 * review.solved_bbbv, std::ssize(review.moves));
}

std::optional<double> best_efficiency_of(const Review& review) {
  return quotient(100 * review.analysis.bbbv, review.optimal().value_or(0));
}

std::string unproven_text(const Review& review) {
  const std::int64_t open = std::ranges::count_if(
      review.moves, [](const PlayedMove& move) { return !move.loss && move.effect != Effect::kMine; });
  std::string losses = formatted("the loss is not proven for {} of {}", with_commas(open),
                                 counted(std::ssize(review.moves), "click"));
  if (review.optimal()) return losses;
  return formatted("the minimum is not proven (it is from {} to {}), and {}", review.lower_bound,
                   review.upper_bound, losses);
}

ReportRow review_row(const Review& review) {
  const Analysis& analysis = review.analysis;
  ReportRow row;
  row.add("name", review.name).add("player", review.player).add("date", review.date);
  row.add("level", level_of(analysis)).add("width", analysis.width).add("height", analysis.height);
  row.add("mines", analysis.mines).add("won", review.result == GameResult::kWon);
  row.add("result", name_of(review.result)).add("time", review.time).add("3bv", analysis.bbbv);
  row.add("solved_3bv", review.solved_bbbv).add("3bv_per_second", speed_of(review));
  add_click_figures(review, row);
  row.add("path", review.path).add("rqp", quotient(review.time * review.time, review.solved_bbbv));
  row.add("qg", qg_of(review)).add("stnb", stnb_of(review));
  row.add("openings", analysis.openings).add("islands", analysis.islands).add("zini", analysis.zini);
  row.add("board", pttacg_if_it_fits(review.board));
  return row;
}

ReportRow move_row(const PlayedMove& move, ReportRow row) {
  const auto if_any = [](const auto& holder, auto value) {
    return holder ? std::optional(value) : std::nullopt;
  };
  const Point cell = move.cell.value_or(Point{});
  const BestMove best = move.best.value_or(BestMove{});
  row.add("time", move.time).add("action", name_of(move.action));
  row.add("x", if_any(move.cell, cell.x)).add("y", if_any(move.cell, cell.y));
  row.add("loss", move.loss).add("effect", name_of(move.effect));
  row.add("best", if_any(move.best, name_of(best.effect)));
  row.add("best_x", if_any(move.best, best.cell.x)).add("best_y", if_any(move.best, best.cell.y));
  return row;
}

JsonObject review_report(const Review& review, bool with_moves) {
  JsonObject report = review_row(review).json();
  if (!with_moves) return report;
  JsonArray moves;
  for (const PlayedMove& move : review.moves) moves.add(move_row(move).json());
  return report.add("moves", moves);
}

}  // namespace floodfront
