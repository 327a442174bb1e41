#include "io/games/game_grid.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/threads.hpp"
#include "io/games/game_rows.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::size_t kBandBytes = std::size_t{256} << 10;  // what a thread reads at a time
constexpr std::int64_t kBandsForThreads = 16;               // with fewer, starting a thread does not pay

std::optional<std::string_view> next_line(Lines& lines, const JudgeGameOptions& options) {
  return options.strict ? lines.next() : lines.next_filled();
}

class GameGridReader {
 public:
  GameGridReader(Lines& lines, std::int64_t width, std::int64_t height, const JudgeGameOptions& options,
                 const Execution& execution, Game& game)
      : input_(lines.input()),
        lines_(lines),
        options_(options),
        execution_(execution),
        game_(game),
        width_(width),
        height_(height),
        players_(static_cast<int>(game.players.size())) {}

  void read() {
    read_rows();
    read_end();
    game_.ground = BitGrid::from_words(width_, height_, std::move(ground_));
  }

 private:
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
    const std::string_view line = expect_line(lines_, options_, what);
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
    std::optional<std::string_view> line = next_line(lines_, options_);
    std::optional<Place> answer;
    if (line && !options_.strict && reads_as_answer(*line)) {
      answer = lines_.place_of(trimmed(*line));
      if (reads_as_row(*line))
        throw Error(*answer,
                    formatted("expected the end of the input after {}, found {}, which may be one row too "
                              "many or a pasted answer; correct the header or remove the line",
                              counted(height_, "row"), in_quotes(trimmed(*line))));
      line = next_line(lines_, options_);
    }
    if (line)
      throw Error(lines_.place_of(trimmed(*line)),
                  formatted("expected the end of the input after {}, found {}", counted(height_, "row"),
                            in_quotes(trimmed(*line))));
    if (answer && options_.warn)
      options_.warn(Error(*answer, "ignoring this line, which looks like the expected answer"));
  }

  Input& input_;
  Lines& lines_;
  const JudgeGameOptions& options_;
  const Execution& execution_;
  Game& game_;
  std::int64_t width_;
  std::int64_t height_;
  int players_;
  std::int64_t y_ = 0;           // the rows read so far
  std::int64_t tight_rows_ = 0;  // those of them without blanks between their cells
  std::string cells_;
  std::vector<Word> ground_;  // grows as rows arrive, whatever the header promises
};

}  // namespace

std::string_view expect_line(Lines& lines, const JudgeGameOptions& options, std::string_view what) {
  const std::optional<std::string_view> line = next_line(lines, options);
  if (!line) throw Error(lines.end_place(), formatted("expected {}, found the end of the input", what));
  return *line;
}

void read_game_grid(Lines& lines, std::int64_t width, std::int64_t height, const JudgeGameOptions& options,
                    const Execution& execution, Game& game) {
  GameGridReader(lines, width, height, options, execution, game).read();
}

}  // namespace floodfront
