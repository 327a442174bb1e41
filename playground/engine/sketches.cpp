#include "playground/engine/sketches.hpp"

#include "jobs/reports.hpp"
#include "playground/engine/call.hpp"
#include "render/minefield.hpp"

namespace floodfront::playground {

using practice::Playout;
using practice::Rows;

Rows rows_of(const Board& board) {
  Rows rows;
  for (std::int64_t y = 0; y < board.height(); ++y) rows.push_back(grid_row(board, y));
  return rows;
}

JsonObject sketch_of(const Rows& start, const Playout& played) {
  JsonArray clicks;
  for (const practice::GridCell cell : played.clicks) clicks.add(JsonArray().add(cell.x).add(cell.y));
  JsonObject sketch;
  sketch.add("start", array_of(start)).add("end", array_of(played.end));
  return sketch.add("clicks", clicks).add("answer", array_of(played.answer));
}

JsonObject sketch_of(const Board& board) {
  const render::Minefield field({board});
  const Rows start = rows_of(board);
  Playout played{.answer = {field.bbbv()}, .end = start};
  for (const practice::GridCell cell : practice::cells_with(start, "."))
    practice::put(played.end, cell, static_cast<char>('0' + field.number({cell.x, cell.y})));
  for (const Click& click : click_plan(board))
    played.clicks.push_back({static_cast<int>(click.cell.y), static_cast<int>(click.cell.x)});
  return sketch_of(start, played);
}

JsonObject sketch_of(const PlayedGame& played) {
  Playout result{.answer = played.outcome.cells};
  draw_owners(played, [&](std::string_view row) { result.end.emplace_back(row.substr(0, row.size() - 1)); });
  const auto rounds = std::get<std::span<std::int32_t>>(played.rounds.values);
  const int width = practice::width_of(result.end);
  const auto at_start = [&](int y, int x) { return rounds[y * width + x] > 0 ? '.' : result.end[y][x]; };
  return sketch_of(practice::drawn(practice::height_of(result.end), width, at_start), result);
}

}  // namespace floodfront::playground
