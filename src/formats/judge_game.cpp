#include "formats/judge_game.hpp"

#include <algorithm>
#include <utility>

#include "formats/game_rows.hpp"
#include "formats/lines.hpp"
#include "grid/text.hpp"
#include "grid/threads.hpp"

namespace floodfront {
namespace {

constexpr int kMostPlayers = 9;
constexpr std::int64_t kJudgeSide = 1000;
constexpr std::int64_t kJudgeSpeed = 1'000'000'000;
constexpr std::size_t kBandBytes = std::size_t{256} << 10;  // what a thread reads at a time
constexpr std::int64_t kBandsForThreads = 16;               // with fewer, starting a thread does not pay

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
  GameReader(Input& input, const JudgeGameOptions& options, const Execution& execution)
      : input_(input), lines_(input), options_(options), execution_(execution) {}

  Game read() {
    read_header();
    read_speeds();
    read_rows();
    read_end();
    if (options_.strict) check_castles();
    game_.ground = BitGrid::from_words(width_, height_, std::move(ground_));
    return std::move(game_);
  }

 private:
  std::optional<std::string_view> next_line() {
    return options_.strict ? lines_.next() : lines_.next_filled();
  }

  std::string_view expect_line(const std::string& what) {
    const std::optional<std::string_view> line = next_line();
    if (!line) throw Error(lines_.end_place(), formatted("expected {}, found the end of the input", what));
    return *line;
  }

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

  void read_header() {
    const std::string what = "'N M P' (rows, columns, players)";
    const std::string_view line = expect_line(what);
    header_line_ = lines_.number();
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
    for (const std::string_view word : numbers_of(expect_line(what), players_, what)) {
      const std::int64_t speed =
          options_.strict ? number(word, 1, kJudgeSpeed, "a speed") : number(word, 0, kNoLimit, "a speed");
      game_.players.push_back({.label = static_cast<Label>(game_.players.size() + 1), .speed = speed});
    }
  }

  void read_rows() {
    if (const std::optional<std::int64_t> size = input_.size()) {
      ground_.reserve(words_for(width_) * std::min(height_, *size / width_ + 1));
      read_clean_bands(*size);
    }
    while (y_ < height_) {
      if (!read_clean_rows()) read_loose_row();
      report_progress(execution_, y_ * width_, height_ * width_);
    }
  }

  // How the next row ends if it has nothing but its cells, or nothing if it has more.
  std::optional<GameRowShape> clean_shape() {
    const std::string_view text = input_.peek(width_ + 2);
    const std::string_view after = text.substr(std::min<std::size_t>(width_, text.size()));
    for (const std::string_view line_end : {"\n", "\r\n"})
      if (after.starts_with(line_end)) return GameRowShape{width_, players_, line_end};
    return std::nullopt;
  }

  Word* room_for(std::int64_t rows) {
    ground_.resize(std::max(ground_.size(), words_for(width_) * (y_ + rows)));
    return ground_.data() + words_for(width_) * y_;
  }

  void pass_clean_rows(std::int64_t rows, std::int64_t stride) {
    input_.skip(rows * stride);
    lines_.count_skipped(rows);
    y_ += rows;
    tight_rows_ += rows;
  }

  bool read_clean_rows() {
    const std::optional<GameRowShape> shape = clean_shape();
    if (!shape) return false;
    const std::string_view text = input_.peek(0);
    const std::int64_t stride = width_ + std::ssize(shape->line_end);
    const std::int64_t rows = std::min(height_ - y_, std::ssize(text) / stride);
    const std::int64_t packed = pack_game_rows(text, *shape, y_, rows, room_for(rows), game_.sources);
    pass_clean_rows(packed, stride);
    return packed > 0;
  }

  // In a clean file each row's offset is known, so threads can read bands of rows. What follows the
  // first row that is not clean is left to the other paths.
  void read_clean_bands(std::int64_t file_size) {
    const std::optional<GameRowShape> shape = clean_shape();
    if (!shape) return;
    const std::int64_t stride = width_ + std::ssize(shape->line_end);
    const std::int64_t band_rows = std::max<std::int64_t>(kBandBytes / stride, 1);
    const std::int64_t bands = std::min(height_, (file_size - input_.offset()) / stride) / band_rows;
    const int threads = bands < kBandsForThreads ? 1 : thread_count(execution_);
    if (threads == 1) return;

    Word* const ground = room_for(bands * band_rows);
    std::vector<std::string> buffers(threads);
    std::vector<std::pair<std::int64_t, std::vector<Source>>> found(bands);
    parallel_for(bands, threads, [&](std::int64_t band, int worker) {
      std::string& buffer = buffers[worker];
      buffer.resize(band_rows * stride + Input::kSlack);
      const std::int64_t y = band * band_rows;
      const std::size_t got =
          input_.read_at(input_.offset() + y * stride, std::span(buffer).first(band_rows * stride));
      auto& [packed, sources] = found[band];
      packed =
          pack_game_rows({buffer.data(), got}, *shape, y, band_rows, ground + y * words_for(width_), sources);
    });
    for (const auto& [packed, sources] : found) {
      game_.sources.insert(game_.sources.end(), sources.begin(), sources.end());
      pass_clean_rows(packed, stride);
      if (packed < band_rows) break;
    }
  }

  [[nodiscard]] bool is_cell(char character) const {
    return character == '.' || character == '#' || (character >= '1' && character <= '0' + players_);
  }

  // Moves up to a row's cells from `text` to `cells_`, and returns the text that it stopped at.
  std::string_view gather_cells(std::string_view text) {
    cells_.clear();
    while (!text.empty()) {
      const std::size_t blank = options_.strict ? 0 : blank_length(text);
      if (blank == 0 && (!is_cell(text[0]) || std::ssize(cells_) == width_)) break;
      if (blank == 0) cells_ += text[0];
      text.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    return text;
  }

  [[noreturn]] void refuse_row(std::string_view rest) const {
    const Place place = lines_.place_of(rest);
    const std::string wanted = formatted("expected {} in row {}", counted(width_, "cell"), y_ + 1);
    if (rest.empty()) throw Error(place, formatted("{}, found {}", wanted, cells_.size()));
    if (is_cell(rest[0])) throw Error(place, formatted("{}, found more", wanted));
    throw Error(place, formatted("expected '.', '#' or a player from 1 to {}, found {}", players_,
                                 quoted_character(rest)));
  }

  [[nodiscard]] bool reads_as_answer(std::string_view line) const {
    const std::vector<std::string_view> words = split_words(line, players_ + 1);
    return std::ssize(words) == players_ && std::ranges::all_of(words, [](std::string_view word) {
             return parse_integer(word).value_or(-1) >= 0;
           });
  }

  [[nodiscard]] static bool is_spaced(std::string_view line) { return split_words(line, 2).size() > 1; }

  void read_loose_row() {
    const std::string what = formatted("row {} of {}", y_ + 1, height_);
    const std::string_view line = expect_line(what);
    // With a row missing, a pasted answer such as "1 4 3 3" could pass for the last one.
    if (y_ > 0 && y_ == height_ - 1 && tight_rows_ == y_ && is_spaced(line) && reads_as_answer(line))
      throw Error(
          lines_.place_of(trimmed(line)),
          formatted("expected {}, found {}, which looks like an answer", what, in_quotes(trimmed(line))));
    const std::string_view rest = gather_cells(line);
    if (!rest.empty() || std::ssize(cells_) < width_) refuse_row(rest);
    tight_rows_ += is_spaced(line) ? 0 : 1;
    cells_.append(Input::kSlack, '\0');
    pack_game_rows(std::string_view(cells_).substr(0, width_), {width_, players_}, y_, 1, room_for(1),
                   game_.sources);
    ++y_;
  }

  // Whether a line after the last row has the cells of a row, spaced as some of the rows are.
  bool reads_as_row(std::string_view line) {
    const bool spaced_alike = is_spaced(line) ? tight_rows_ < height_ : tight_rows_ > 0;
    return spaced_alike && gather_cells(line).empty() && std::ssize(cells_) == width_;
  }

  void read_end() {
    std::optional<std::string_view> line = next_line();
    std::optional<Place> answer;
    if (line && !options_.strict && reads_as_answer(*line)) {
      answer = lines_.place_of(trimmed(*line));
      if (reads_as_row(*line))
        throw Error(*answer,
                    formatted("expected the end of the input after {}, found {}, which may be one row too "
                              "many or a pasted answer; correct the header or remove the line",
                              counted(height_, "row"), in_quotes(trimmed(*line))));
      line = next_line();
    }
    if (line)
      throw Error(lines_.place_of(trimmed(*line)),
                  formatted("expected the end of the input after {}, found {}", counted(height_, "row"),
                            in_quotes(trimmed(*line))));
    if (answer && options_.warn)
      options_.warn(Error(*answer, "ignoring this line, which looks like the expected answer"));
  }

  void check_castles() const {
    for (const Player& player : game_.players)
      if (std::ranges::find(game_.sources, player.label, &Source::label) == game_.sources.end())
        throw Error(players_place_,
                    formatted("expected a castle for every player, found none for player {}", player.label));
  }

  Input& input_;
  Lines lines_;
  const JudgeGameOptions& options_;
  const Execution& execution_;
  std::int64_t header_line_ = 0;
  std::int64_t height_ = 0;
  std::int64_t width_ = 0;
  int players_ = 0;
  Place players_place_;
  std::int64_t y_ = 0;           // the rows read so far
  std::int64_t tight_rows_ = 0;  // those of them without blanks between their cells
  std::string cells_;
  std::vector<Word> ground_;  // grows as rows arrive, whatever the header promises
  Game game_;
};

}  // namespace

Game read_judge_game(Input& input, const JudgeGameOptions& options, const Execution& execution) {
  if (options.strict) check_exact_bytes(input);
  return GameReader(input, options, execution).read();
}

}  // namespace floodfront
