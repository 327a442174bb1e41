// Reviews, one game to a call, so that the page can show each row as it comes.
#include <algorithm>
#include <deque>
#include <utility>

#include "io/boards/replays/replays.hpp"
#include "io/text/words.hpp"
#include "jobs/review/review_game.hpp"
#include "jobs/review/summary.hpp"
#include "playground/engine/call.hpp"
#include "render/page.hpp"

namespace floodfront::playground {
namespace {

struct Sitting {
  std::deque<std::pair<std::string, RecordedGame>> waiting{};
  ReviewSummary summary{};
};

Sitting& sitting() {
  static Sitting current;
  return current;
}

}  // namespace

JsonObject start_reviews(Call& /*call*/) {
  sitting() = {};
  return {};
}

JsonObject open_replays(Call& call) {
  auto& waiting = sitting().waiting;
  waiting.clear();
  const std::string_view path = call.text("name");
  if (std::ranges::none_of(list_items(path, '/'), is_clutter)) {
    Input input = Input::of(std::string(path), call.text("bytes"));
    read_replays(input, recognise(input, Role::kBoards), {.warn = call.warn(), .bad_line = call.warn()},
                 [&](BoardPosition position, RecordedGame game) {
                   waiting.emplace_back(board_name(input, position), std::move(game));
                 });
  }
  return JsonObject().add("games", waiting.size());
}

JsonObject review_next(Call& call) {
  auto& [waiting, summary] = sitting();
  const auto [name, recorded] = std::move(waiting.at(0));
  waiting.pop_front();
  const ReviewedGame game = review_game(name, recorded.layout.board, recorded.replay, kSearchLimits, {});
  std::ranges::for_each(game.warnings, call.warn());
  if (!game.review.proven) call.warn()(Error({.file = name}, unproven_text(game.review)));
  summary.add(game.review);
  JsonArray groups;
  for (const GameGroup& group : summary.groups()) groups.add(group.row().json());
  const ReportRow row = review_row(game.review);
  JsonObject reply;
  reply.add("row", row.json()).add("csvHeader", row.csv(true)).add("csv", row.csv()).add("summary", groups);
  return reply.add("page", render::review_page(game, recorded.replay, name));
}

}  // namespace floodfront::playground
