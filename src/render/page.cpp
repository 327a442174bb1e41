// The data of a page. viewer/data.js describes each field, and unpacks the layers.
#include "render/page.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/codecs/png_encoder.hpp"
#include "io/text/json.hpp"
#include "jobs/review/review_rows.hpp"
#include "render/minefield.hpp"
#include "render/territories.hpp"

namespace floodfront::render {
namespace {

constexpr std::size_t kMostOnPage = 100;

/// Without padding, which browsers do not need.
std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  std::uint32_t bits = 0;
  int held = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<std::uint8_t>(byte);
    for (held += 8; held >= 6; held -= 6) text += kDigits[bits >> (held - 6) & 63];
  }
  if (held > 0) text += kDigits[bits << (6 - held) & 63];
  return text;
}

/// A list of 32-bit numbers. Each is stored as its difference from the one before, in zigzag form and
/// seven bits a byte: along a row the rounds go up or down by one, which deflates to almost nothing.
class PackedNumbers {
 public:
  PackedNumbers() = default;
  explicit PackedNumbers(std::span<const std::uint32_t> values) {
    for (const std::uint32_t value : values) add(value);
  }

  void add(std::uint32_t value) {
    const std::uint32_t change = value - previous_;
    std::uint32_t zigzag = change << 1 ^ -(change >> 31);
    for (; zigzag >= 128; zigzag >>= 7) bytes_ += static_cast<char>(zigzag | 128);
    bytes_ += static_cast<char>(zigzag);
    previous_ = value;
  }

  friend std::string json_of(const PackedNumbers& layer) {
    return '"' + base64(deflated(layer.bytes_)) + '"';
  }

 private:
  std::string bytes_;
  std::uint32_t previous_ = 0;
};

JsonObject common_data(std::string_view game, std::string_view name, PageCase which, const BitGrid& grid) {
  JsonObject data;
  data.add("game", game).add("name", name).add("case", which.number).add("cases", which.count);
  return data.add("width", grid.width()).add("height", grid.height());
}

std::string page_with(const JsonObject& data) {
  std::string page(kViewerHead);
  // A name must not be able to end the script element.
  for (const char byte : json_of(data)) byte == '<' ? page += "\\u003c" : page += byte;
  return page.append(kViewerTail);
}

void add_squares(const Minefield& field, JsonObject& data) {
  PackedNumbers squares, numbers;
  for (std::int64_t y = 0; y < field.height(); ++y) {
    for (std::int64_t x = 0; x < field.width(); ++x) {
      const Square square = field.square({x, y});
      squares.add(static_cast<std::uint32_t>(square));
      if (square == Square::kRim || square == Square::kLone) numbers.add(field.number({x, y}));
    }
  }
  data.add("squares", squares).add("numbers", numbers);
}

/// The faces that each click changes, as the game state played them.
void add_changes(const ReviewedGame& game, const Minefield& field, JsonObject& data) {
  Budget unlimited;
  const BorderedCells cells(game.review.board, unlimited);
  GameState state(cells);
  PackedNumbers counts, changed, faces, solved;
  for (const CountedClick& click : game.played.clicks) {
    play_again(state, click);
    counts.add(state.changes().size());
    solved.add(state.solved_bbbv());
    for (const GameState::Change change : state.changes()) {
      changed.add(field.index_of(cells.point(change.cell)));
      faces.add(static_cast<std::uint32_t>(state.face(change.cell)));
    }
  }
  data.add("counts", counts).add("changed", changed).add("faces", faces).add("solved", solved);
}

/// Negative numbers wrap round, and the viewer reads them back as signed.
void add_pointer(const Replay& replay, const PlayedReplay& played, JsonObject& data) {
  PackedNumbers times, xs, ys;
  for (const MouseEvent& event : replay.events) {
    times.add(static_cast<std::uint32_t>(event.milliseconds - played.start));
    xs.add(event.x);
    ys.add(event.y);
  }
  data.add("cellPixels", replay.cell_pixels).add("times", times).add("xs", xs).add("ys", ys);
}

/// Speeds and limits go as text, since they can be larger than JavaScript's exact numbers.
JsonArray listed_players(const Territories& territories) {
  JsonArray listed;
  for (const Holder holder : territories.listed(kMostOnPage)) {
    const Player& player = territories.player(holder);
    const auto limit = player.limit == kNoLimit ? std::nullopt : std::optional(with_commas(player.limit));
    listed.add(
        JsonObject().add("holder", holder).add("speed", with_commas(player.speed)).add("limit", limit));
  }
  return listed;
}

void add_rules(const Rules& rules, JsonObject& data) {
  data.add("neighbours", static_cast<int>(rules.neighbours)).add("inTurns", rules.ties == Ties::kFirst);
  data.add("wrapsX", rules.wrap == Wrap::kX || rules.wrap == Wrap::kBoth);
  data.add("wrapsY", rules.wrap == Wrap::kY || rules.wrap == Wrap::kBoth);
}

}  // namespace

void check_page_size(const BitGrid& grid) {
  if (grid.cells() <= kMaxPageCells && std::max(grid.width(), grid.height()) <= kMaxPageSide) return;
  throw Error(
      formatted("expected at most {} cells and {} a side for a page, found {}x{}; draw it as a PNG instead",
                with_commas(kMaxPageCells), with_commas(kMaxPageSide), grid.width(), grid.height()));
}

std::string board_page(const ShownBoard& shown, std::string_view name, PageCase which) {
  check_page_size(shown.board.mines);
  const Minefield field(shown);
  const Playback played = play_back(field);
  PackedNumbers actions, targets;
  for (const auto& [action, cell] : shown.plan) {
    actions.add(static_cast<std::uint32_t>(action));
    targets.add(static_cast<std::uint32_t>(field.index_of(cell)));
  }
  JsonObject data = common_data("clicks", name, which, shown.board.mines);
  data.add("mines", shown.board.mines.count()).add("bbbv", field.bbbv()).add("planned", shown.plan.size());
  data.add("chords", shown.lower_bound || field.uses(Action::kFlag) || field.uses(Action::kChord));
  data.add("lowerBound", shown.lower_bound);
  add_squares(field, data);
  data.add("clicks", PackedNumbers(played.click)).add("waves", PackedNumbers(played.wave));
  data.add("actions", actions).add("targets", targets).add("solved", PackedNumbers(played.solved));
  return page_with(data);
}

std::string review_page(const ReviewedGame& game, const Replay& replay, std::string_view name,
                        PageCase which) {
  const Review& review = game.review;
  const Minefield field({review.board});
  JsonArray moves;
  for (const PlayedMove& move : review.moves) moves.add(move_row(move).json());
  JsonObject data = common_data("review", name, which, review.board.mines);
  data.add("player", review.player).add("date", review.date).add("level", level_of(review.analysis));
  data.add("lowerBound", review.lower_bound).add("upperBound", review.upper_bound);
  data.add("bbbv", field.bbbv()).add("result", name_of(review.result)).add("time", review.time);
  data.add("wasted", review.wasted).add("moves", moves);
  add_squares(field, data);
  add_changes(game, field, data);
  add_pointer(replay, game.played, data);
  return page_with(data);
}

std::string territory_page(const PlayedGame& shown, std::string_view name) {
  check_page_size(shown.game.ground);
  if (!shown.rounds.memory) throw Error("expected the rounds of the game, found none");
  const Territories territories(shown);
  PackedNumbers holders, rounds, labels, colours;
  for (std::int64_t y = 0, cell = 0; y < territories.height(); ++y) {
    for (const Holder holder : territories.row(y)) {
      holders.add(holder);
      if (holder >= kContested) rounds.add(std::max(territories.rounds()[cell], 0));
      ++cell;
    }
  }
  for (Holder holder = kFirstPlayer; const Player& player : territories.players()) {
    const Rgb colour = territories.colour(holder++);
    labels.add(player.label);
    colours.add(colour.red << 16 | colour.green << 8 | colour.blue);
  }
  JsonObject data = common_data("expand", name, {}, shown.game.ground);
  add_rules(shown.game.rules, data);
  data.add("lastRound", territories.last_round()).add("roundsPerBand", territories.rounds_per_band());
  data.add("lastReached", std::max(std::ranges::max(territories.rounds()), 0));
  data.add("players", territories.players().size()).add("listed", listed_players(territories));
  data.add("holders", holders).add("rounds", rounds).add("labels", labels).add("colours", colours);
  return page_with(data);
}

}  // namespace floodfront::render
