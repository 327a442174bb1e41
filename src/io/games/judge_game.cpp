#include "io/games/judge_game.hpp"

#include <algorithm>
#include <utility>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "io/games/game_grid.hpp"
#include "io/text/csv.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr int kMostPlayers = 9;
constexpr std::int64_t kJudgeSide = 1000;
constexpr std::int64_t kJudgeSpeed = 1'000'000'000;

// What Lines would forgive: other encodings, other line ends, and no last one.
void check_exact_bytes(Input& input) {
  constexpr std::size_t kLongerThanAnyGame = 2 * kJudgeSide * kJudgeSide;
  const std::string_view text = input.peek(kLongerThanAnyGame);
  Place place{.file = input.name(), .line = 1, .column = 1};
  for (const char byte : text) {
    if (byte == '\r') throw Error(place, "expected a line feed alone, found a carriage return");
    if (byte == '\0' || byte == '\x1A' || static_cast<unsigned char>(byte) > 127)
      throw Error(place,
                  formatted("expected plain ASCII with no byte order mark, found {}", in_quotes({&byte, 1})));
    place.line += byte == '\n' ? 1 : 0;
    place.column = byte == '\n' ? 1 : place.column + 1;
  }
  if (place.column > 1 && text.size() < kLongerThanAnyGame)
    throw Error(place, "expected a line feed, found the end of the input");
}

class GameReader {
 public:
  GameReader(Input& input, const JudgeGameOptions& options) : lines_(input), options_(options) {}

  Game read(const Execution& execution) {
    read_header();
    read_speeds();
    read_game_grid(lines_, width_, height_, options_, execution, game_);
    if (options_.strict) check_castles();
    return std::move(game_);
  }

 private:
  // The `count` words of a line; under --strict with single spaces, and without signs or leading zeros.
  std::vector<std::string_view> numbers_of(std::string_view line, std::size_t count,
                                           const std::string& what) {
    std::vector<std::string_view> words = split_words(line, count + 1);
    if (words.size() != count) {
      const bool clicks = lines_.number() == header_line_ && words.size() == 1 &&
                          (parse_integer(words[0]) || words[0].find('*') != std::string_view::npos);
      throw Error(lines_.place_of(words.size() > count ? words[count] : trimmed(line)),
                  formatted("expected {}, found {}{}", what, in_quotes(trimmed(line)),
                            clicks ? "; for Minesweeper input, use 'floodfront clicks'" : ""));
    }
    if (!options_.strict) return words;
    std::string exact;
    for (const std::string_view word : words) {
      const std::optional<std::int64_t> number = parse_integer(word);
      exact += (exact.empty() ? "" : " ") + (number ? std::to_string(*number) : std::string(word));
    }
    const auto differs = std::ranges::mismatch(line, exact).in1 - line.begin();
    if (line != exact)
      throw Error(lines_.place_of(line.substr(differs)),
                  formatted("expected exactly {}, found {}", in_quotes(exact), in_quotes(line)));
    return words;
  }

  std::int64_t number(std::string_view word, std::int64_t least, std::int64_t most, std::string_view what) {
    return integer_between(word, least, most, what, lines_.place_of(word));
  }

  void refuse_table(std::string_view header) const {
    const std::string plain = without_table_marks(header);
    const std::vector<std::string_view> words = split_words(plain, 4);
    const bool three_numbers = words.size() == 3 && std::ranges::all_of(words, [](std::string_view word) {
                                 return parse_integer(word).has_value();
                               });
    if (plain != header && (three_numbers || words.empty() || declares_separator(header)))
      throw Error(lines_.place_of(trimmed(header)), std::string(kSavedAsTable));
  }

  void read_header() {
    const std::string what = "'N M P' (rows, columns, players)";
    const std::string_view line = expect_line(lines_, options_, what);
    header_line_ = lines_.number();
    refuse_table(line);
    const std::vector<std::string_view> words = numbers_of(line, 3, what);
    const std::int64_t longest = options_.strict ? kJudgeSide : kMaxSide;
    height_ = number(words[0], 1, longest, "a number of rows");
    width_ = number(words[1], 1, longest, "a number of columns");
    players_ = static_cast<int>(number(words[2], 1, kMostPlayers, "a number of players"));
    players_place_ = lines_.place_of(words[2]);
    check_grid_size(width_, height_, lines_.place_of(words[0]));
  }

  void read_speeds() {
    const std::string what = counted(players_, "speed");
    for (const std::string_view word : numbers_of(expect_line(lines_, options_, what), players_, what)) {
      const std::int64_t speed =
          options_.strict ? number(word, 1, kJudgeSpeed, "a speed") : number(word, 0, kNoLimit, "a speed");
      game_.players.push_back({.label = static_cast<Label>(game_.players.size() + 1), .speed = speed});
    }
  }

  void check_castles() const {
    for (const Player& player : game_.players)
      if (std::ranges::find(game_.sources, player.label, &Source::label) == game_.sources.end())
        throw Error(players_place_,
                    formatted("expected a castle for every player, found none for player {}", player.label));
  }

  Lines lines_;
  const JudgeGameOptions& options_;
  std::int64_t header_line_ = 0;
  std::int64_t height_ = 0;
  std::int64_t width_ = 0;
  int players_ = 0;
  Place players_place_;
  Game game_;
};

}  // namespace

Game read_judge_game(Input& input, const JudgeGameOptions& options, const Execution& execution) {
  if (options.strict) check_exact_bytes(input);
  return GameReader(input, options).read(execution);
}

}  // namespace floodfront
