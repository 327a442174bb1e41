// The two games: from what was typed to the answer, a sketch and a page.
#include <utility>

#include "base/text.hpp"
#include "io/boards/links/links.hpp"
#include "io/boards/read_boards.hpp"
#include "jobs/load_game.hpp"
#include "jobs/reports.hpp"
#include "playground/engine/call.hpp"
#include "playground/engine/sketches.hpp"
#include "render/page.hpp"

namespace floodfront::playground {
namespace {

constexpr std::int64_t kMostBoards = 10'000;

/// The boards of an input, as far as the page needs them.
struct Cases {
  practice::Numbers clicks{};
  bool from_judge = false;
  Board chosen{};
  std::int64_t number = 0;
  JsonArray rows{};  ///< of each board, while they stay within `cells`
  std::int64_t cells = 0;
};

// With fewer boards than the number that is asked for, the last one is chosen.
Cases read_cases(Call& call) {
  refuse_other_link(call.text("text"), {.file = kInputName});
  Input input = call.input();
  Cases cases;
  const auto take = [&](BoardPosition position, Board board) {
    render::check_page_size(board.mines);
    if (std::ssize(cases.clicks) == kMostBoards)
      throw Error({.file = kInputName},
                  formatted("expected at most {} boards, found more", with_commas(kMostBoards)));
    cases.clicks.push_back(min_clicks(board));
    cases.from_judge = position.judge_case;
    cases.cells += board.mines.cells();
    if (cases.cells <= render::kMaxPageCells) cases.rows.add(array_of(rows_of(board)));
    if (cases.number >= std::max<std::int64_t>(call.number("case"), 1)) return;
    cases.chosen = std::move(board);
    ++cases.number;
  };
  read_boards(input, recognise(input, Role::kBoards), {.warn = call.warn()}, take);
  return cases;
}

std::string answer_text(const Cases& cases) {
  if (cases.from_judge) return written(cases.clicks, practice::Form::kSwea);
  std::string text;
  for (const std::int64_t clicks : cases.clicks) text += std::to_string(clicks) + '\n';
  return text;
}

}  // namespace

JsonObject solve_clicks(Call& call) {
  const Cases cases = read_cases(call);
  const Board& board = cases.chosen;
  const std::int64_t count = std::ssize(cases.clicks);
  JsonObject reply;
  reply.add("answer", answer_text(cases)).add("case", cases.number).add("cases", count);
  reply.add("pttacg", pttacg_if_it_fits(board));
  if (cases.cells <= render::kMaxPageCells) reply.add("grids", cases.rows);
  if (fits_sketch(board.mines)) reply.add("sketch", sketch_of(board));

  const bool chords = call.flag("chords");
  const Optimum best = chords ? optimal_clicks(board, kSearchLimits) : Optimum{.plan = click_plan(board)};
  if (chords) reply.add("optimum", clicks_report(kInputName, best, true, false));
  if (!call.flag("page")) return reply;
  const render::ShownBoard shown{board, best.plan, chords ? std::optional(best.lower_bound) : std::nullopt};
  return reply.add("page", render::board_page(shown, "", {cases.number, count}));
}

JsonObject solve_expand(Call& call) {
  GameRecipe recipe;
  recipe.input.path = kInputName;
  recipe.open = [&call](const GameFiles::File&) { return call.input(); };
  LoadedGame loaded = read_game(recipe, {.warn = call.warn()});
  render::check_page_size(loaded.game.ground);
  const bool sketched = loaded.from_judge && fits_sketch(loaded.game.ground);
  const PlayedGame played = sketched || call.flag("page") ? play_to_show(std::move(loaded.game), true)
                                                          : play_game(std::move(loaded.game), {});
  // As text, since a speed can be larger than JavaScript's exact numbers.
  JsonArray speeds;
  for (const Player& player : played.game.players) speeds.add(std::to_string(player.speed));
  JsonObject reply;
  reply.add("answer", written(played.outcome.cells, practice::Form::kPlain)).add("speeds", speeds);
  reply.add("case", 1).add("cases", 1);
  if (sketched) reply.add("sketch", sketch_of(played));
  if (call.flag("page")) reply.add("page", render::territory_page(played, ""));
  return reply;
}

JsonObject recognise_game(Call& call) {
  Input input = call.input();
  const Format format = recognise(input, Role::kBoardsOrGame);
  if (format == Format::kJudgeGame) return JsonObject().add("game", "expand");
  const bool plainly_boards = format == Format::kJudgeCases || format == Format::kLinks;
  return plainly_boards ? JsonObject().add("game", "clicks") : JsonObject();
}

}  // namespace floodfront::playground
