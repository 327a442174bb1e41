#include "jobs/reports.hpp"

#include "io/boards/links/pttacg.hpp"

namespace floodfront {

std::optional<std::string> pttacg_if_it_fits(const Board& board) {
  return fits_pttacg(board.width(), board.height()) ? std::optional(pttacg_of(board)) : std::nullopt;
}

JsonObject clicks_report(const std::string& name, const Optimum& answer, bool searched, bool with_plan) {
  JsonObject report;
  report.add("name", name).add("clicks", answer.clicks);
  if (searched) report.add("proven", answer.proven()).add("lower_bound", answer.lower_bound);
  JsonArray plan;
  for (const auto& [action, cell] : answer.plan)
    plan.add(JsonObject().add("action", name_of(action)).add("x", cell.x).add("y", cell.y));
  if (with_plan) report.add("plan", plan);
  return report;
}

JsonObject expansion_report(const PlayedGame& played) {
  const Outcome& outcome = played.outcome;
  JsonObject cells;
  for (std::size_t index = 0; index < outcome.cells.size(); ++index)
    cells.add(std::to_string(played.game.players[index].label), outcome.cells[index]);
  JsonObject report;
  report.add("cells", cells).add("unreached", outcome.unreached).add("contested", outcome.contested);
  return report.add("rounds", outcome.last_round);
}

AnalysisRow::AnalysisRow(std::string board_name, const Board& board,
                         const std::optional<SearchLimits>& limits, const Execution& execution)
    : name(std::move(board_name)), analysis(analyze(board)), pttacg(pttacg_if_it_fits(board)) {
  if (!limits) return;
  const Optimum optimum = optimal_clicks(board, *limits, execution);
  search = Optimum{.clicks = optimum.clicks, .lower_bound = optimum.lower_bound};
}

ReportRow AnalysisRow::fields() const {
  ReportRow row;
  row.add("name", name).add("width", analysis.width).add("height", analysis.height);
  row.add("mines", analysis.mines).add("3bv", analysis.bbbv);
  row.add("openings", analysis.openings).add("islands", analysis.islands);
  row.add("zini", analysis.zini).add("human_zini", analysis.human_zini).add("zini_8way", analysis.zini_8way);
  if (search) {
    row.add("optimal", search->proven() ? std::optional(search->clicks) : std::nullopt);
    row.add("proven", search->proven());
    row.add("lower_bound", search->lower_bound).add("upper_bound", search->clicks);
  }
  row.add("board", pttacg);
  return row;
}

JsonObject generated_report(const Board& board, std::uint64_t seed, std::int64_t index, std::int64_t clicks) {
  return JsonObject()
      .add("board", pttacg_if_it_fits(board))
      .add("3bv", clicks)
      .add("seed", seed)
      .add("index", index);
}

std::string grid_row(const Board& board, std::int64_t y) {
  std::string row(static_cast<std::size_t>(board.width()), '.');
  for (std::int64_t x = 0; x < board.width(); ++x)
    if (board.mines.get(x, y)) row[x] = '*';
  return row;
}

}  // namespace floodfront
