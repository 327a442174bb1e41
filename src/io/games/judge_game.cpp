#include "io/games/judge_game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/rows.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr int kMostPlayers = 9;
constexpr std::int64_t kJudgeSide = 1000;
constexpr std::int64_t kJudgeSpeed = 1'000'000'000;

class GameReader {
 public:
  GameReader(Input& input, const ReadOptions& options)
      : lines_(input, options.strict), rows_(lines_, options.execution), options_(options) {}

  Game read() {
    read_header();
    read_speeds();
    GridBuilder ground;
    ground.start(rows_.width());
    rows_.read_to(height_ - 1, height_, symbols_, ground);
    refuse_answer_as_last_row();
    rows_.read_to(height_, height_, symbols_, ground);
    read_end();
    game_.ground = ground.finish();
    game_.sources = std::move(rows_.castles());
    if (options_.strict) check_castles();
    return std::move(game_);
  }

 private:
  void read_header() {
    const std::vector<std::string_view> words =
        read_judge_line(lines_, 3, "'N M P' (rows, columns, players)");
    const std::int64_t longest = options_.strict ? kJudgeSide : kMaxSide;
    height_ = lines_.integer(words[0], 1, longest, "a number of rows");
    rows_.start(lines_.integer(words[1], 1, longest, "a number of columns"));
    symbols_.players = static_cast<int>(lines_.integer(words[2], 1, kMostPlayers, "a number of players"));
    players_place_ = lines_.place_of(words[2]);
    check_grid_size(rows_.width(), height_, lines_.place_of(words[0]));
  }

  void read_speeds() {
    const bool strict = options_.strict;
    for (const std::string_view word :
         read_judge_line(lines_, symbols_.players, counted(symbols_.players, "speed")))
      game_.players.push_back(
          {.label = static_cast<Label>(game_.players.size() + 1),
           .speed = lines_.integer(word, strict ? 1 : 0, strict ? kJudgeSpeed : kNoLimit, "a speed")});
  }

  [[nodiscard]] bool reads_as_answer(std::string_view line) const {
    const std::vector<std::string_view> words = split_words(line, symbols_.players + 1);
    return !options_.strict && std::ssize(words) == symbols_.players &&
           std::ranges::all_of(words, all_digits);
  }

  // Whether `line` has blanks between its cells, or none, as some of the rows so far have.
  [[nodiscard]] bool is_spaced_like_a_row(std::string_view line) const {
    return split_words(line, 2).size() > 1 ? rows_.spaced_rows() > 0 : rows_.spaced_rows() < rows_.height();
  }

  // With a row missing, a pasted answer such as "1 4 3 3" could pass for the last one.
  void refuse_answer_as_last_row() {
    const std::string last_row = formatted("row {0} of {0}", height_);
    const std::string_view line = lines_.expect(last_row);
    if (height_ > 1 && symbols_.players > 1 && reads_as_answer(line) && !is_spaced_like_a_row(line))
      lines_.refuse(line, last_row, ", which looks like an answer");
    lines_.put_back();
  }

  void read_end() {
    const std::string end = "the end of the input after " + counted(height_, "row");
    std::optional<std::string_view> line = lines_.next_filled();
    std::optional<Place> answer;
    if (line && reads_as_answer(*line)) {
      const std::string cells = without_blanks(*line);
      if (is_spaced_like_a_row(*line) && std::ssize(cells) == rows_.width() &&
          std::ranges::all_of(cells, [this](char cell) { return symbols_.has(cell); }))
        lines_.refuse(
            *line, end,
            ", which may be one row too many or a pasted answer; correct the header or remove the line");
      answer = lines_.place_of(trimmed(*line));
      line = lines_.next_filled();
    }
    if (line) lines_.refuse(*line, end);
    if (answer) options_.warn(Error(*answer, "ignoring this line, which looks like the expected answer"));
  }

  void check_castles() const {
    for (const Player& player : game_.players)
      if (std::ranges::find(game_.sources, player.label, &Source::label) == game_.sources.end())
        throw Error(players_place_,
                    formatted("expected a castle for every player, found none for player {}", player.label));
  }

  Lines lines_;
  RowReader rows_;
  const ReadOptions& options_;
  Symbols symbols_{.clear = '#', .set = '.'};
  std::int64_t height_ = 0;
  Place players_place_;
  Game game_;
};

}  // namespace

Game read_judge_game(Input& input, const ReadOptions& options) { return GameReader(input, options).read(); }

}  // namespace floodfront
