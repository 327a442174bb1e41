#include "jobs/review/review_game.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "io/boards/replays/replays.hpp"
#include "minesweeper/play/losses.hpp"

namespace floodfront {
namespace {

/// Programs stop their clock and stamp the last event at different moments, and some keep only hundredths.
constexpr std::int64_t kClockSlack = 20;

double seconds_of(std::int64_t milliseconds) { return static_cast<double>(milliseconds) / 1000; }

std::string counts_text(const Claim::Counts& counts) {
  return formatted("{} solved 3BV and {} left, {} right and {} double clicks", counts.solved_bbbv,
                   counts.left, counts.right_presses, counts.doubles);
}

/// The gravest way in which the events differ from what the file says of them.
std::optional<std::string> contradiction_of(const Claim& claim, const PlayedReplay& played) {
  const bool won = played.result == GameResult::kWon;
  if (played.result == GameResult::kUnfinished && claim.won != false)
    return formatted("the events stop before the game is won or lost{}; the replay may be cut off",
                     claim.won ? ", though it is recorded as won" : "");
  if (claim.won && claim.won != won)
    return won ? "the game is not recorded as won, but its events win it"
               : "the game is recorded as won, but its events hit a mine";
  const std::int64_t time = played.end - played.start;
  if (time < 0) return formatted("the game ends {:.3f} s before it starts", seconds_of(-time));
  if (played.result != GameResult::kUnfinished &&
      std::abs(claim.milliseconds.value_or(time) - time) > kClockSlack)
    return formatted("the recorded time is {:.3f} s, but the events take {:.3f} s",
                     seconds_of(*claim.milliseconds), seconds_of(time));
  const auto count = [&](Action action) {
    return std::ranges::count(played.clicks, action, &CountedClick::action);
  };
  const Claim::Counts counts{played.solved_bbbv, count(Action::kOpen), count(Action::kChord),
                             count(Action::kFlag) + played.uncounted_rights};
  if (claim.counts && claim.counts != counts)
    return formatted("the file records {}, but its events give {}", counts_text(*claim.counts),
                     counts_text(counts));
  return std::nullopt;
}

std::int64_t effective_clicks_of(const PlayedReplay& played) {
  std::set<int> flagged;
  std::int64_t opening = 0;
  for (const CountedClick& click : played.clicks) {
    if (click.effect == Effect::kFlag) flagged.insert(click.cell);
    // ms_toollib counts a chord even if it hits a mine.
    opening += click.effect == Effect::kOpen ||
               (click.action == Action::kChord && click.effect != Effect::kIdleChord);
  }
  return opening + std::ssize(flagged);
}

void add_losses(const BorderedCells& cells, const PlayedReplay& played, const Losses& losses,
                Review& review) {
  for (std::size_t index = 0; index < played.clicks.size(); ++index) {
    const CountedClick& click = played.clicks[index];
    const bool on_board = cells.kind[click.cell] != CellKind::kBorder;
    review.moves.push_back({seconds_of(click.milliseconds - played.start), click.action,
                            on_board ? std::optional(cells.point(click.cell)) : std::nullopt, click.effect,
                            losses.loss[index], losses.best[index]});
  }
  review.lower_bound = losses.lower_bound;
  review.upper_bound = std::min(losses.upper_bound, *review.analysis.zini_8way);
  review.proven = std::ranges::all_of(losses.rest, [](const auto& rest) { return rest.has_value(); });
  // The sum of the losses telescopes, so it needs only the first and the last position.
  if (losses.rest.front() && losses.rest.back())
    review.wasted = std::ssize(losses.rest) - 1 + *losses.rest.back() - *losses.rest.front();
}

}  // namespace

ReviewedGame review_game(const std::string& name, const Board& board, const Replay& replay,
                         const SearchLimits& limits, const Execution& execution) {
  Budget unlimited;
  const BorderedCells cells(board, unlimited);
  ReviewedGame game{.played = play_replay(cells, replay)};
  const PlayedReplay& played = game.played;
  game.review = {.name = name,
                 .player = printable(trimmed(replay.player)),
                 .date = replay.date,
                 .board = board,
                 .analysis = analyze(board),
                 .result = played.result,
                 .time = seconds_of(played.end - played.start),
                 .solved_bbbv = played.solved_bbbv,
                 .effective_clicks = effective_clicks_of(played),
                 .flags = played.flags,
                 .path = played.path};
  add_losses(cells, played, losses_of(cells, played.clicks, limits, execution), game.review);
  if (const std::optional<std::string> cause = contradiction_of(replay.claim, played))
    game.warnings.emplace_back(Place{.file = name}, *cause);
  return game;
}

std::vector<Review> review_input(Input input, const SearchLimits& limits, const Execution& execution,
                                 const Warn& warn) {
  std::vector<Review> reviews;
  const TakeGame take = [&](BoardPosition position, const RecordedGame& recorded) {
    ReviewedGame game =
        review_game(board_name(input, position), recorded.layout.board, recorded.replay, limits, execution);
    std::ranges::for_each(game.warnings, warn);
    reviews.push_back(std::move(game.review));
  };
  read_replays(input, recognise(input, Role::kBoards), {.warn = warn}, take);
  return reviews;
}

}  // namespace floodfront
