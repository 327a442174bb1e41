#include "jobs/reports.hpp"

#include "io/boards/links/pttacg.hpp"
#include "io/text/csv.hpp"

namespace floodfront {
namespace {

std::optional<std::string> pttacg_if_it_fits(const Board& board) {
  return fits_pttacg(board.width(), board.height()) ? std::optional(pttacg_of(board)) : std::nullopt;
}

/// Calls `visit(key, value)` for each field of CSV and JSON, in order.
template <class Visit>
void for_each_field(const AnalysisRow& row, Visit visit) {
  const Analysis& analysis = row.analysis;
  visit("name", row.name);
  visit("width", analysis.width);
  visit("height", analysis.height);
  visit("mines", analysis.mines);
  visit("3bv", analysis.bbbv);
  visit("openings", analysis.openings);
  visit("islands", analysis.islands);
  visit("zini", analysis.zini);
  visit("human_zini", analysis.human_zini);
  visit("zini_8way", analysis.zini_8way);
  if (row.search) {
    visit("optimal", row.search->proven() ? std::optional(row.search->clicks) : std::nullopt);
    visit("proven", row.search->proven());
    visit("lower_bound", row.search->lower_bound);
    visit("upper_bound", row.search->clicks);
  }
  visit("board", row.pttacg);
}

std::string csv_of(const std::string& text) { return csv_field(text); }
std::string csv_of(std::integral auto number) { return json_of(number); }
template <class Value>
std::string csv_of(const std::optional<Value>& value) {
  return value ? csv_of(*value) : "";
}

}  // namespace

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

JsonObject AnalysisRow::json() const {
  JsonObject object;
  for_each_field(*this, [&](std::string_view key, const auto& value) { object.add(key, value); });
  return object;
}

std::string AnalysisRow::csv(bool header) const {
  std::string line;
  for_each_field(*this,
                 [&](const char* key, const auto& value) { (line += header ? key : csv_of(value)) += ','; });
  line.back() = '\n';
  return line;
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
