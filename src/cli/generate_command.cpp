#include <algorithm>
#include <chrono>
#include <filesystem>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/random_options.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/boards/pttacg.hpp"
#include "formats/json.hpp"
#include "formats/lines.hpp"
#include "formats/output.hpp"
#include "grid/text.hpp"
#include "minesweeper/sampling/kernels.hpp"
#include "minesweeper/sampling/scan.hpp"

namespace floodfront::cli {
namespace {

namespace fs = std::filesystem;

constexpr double kDefaultSeconds = 5;

enum class Format { kPttacg, kGrid, kMbf };

struct GenerateOptions {
  RandomOptions random{};
  ClickBounds wanted{.least = 0, .most = kMaxRandomCells};
  std::string wanted_text{};
  std::int64_t count = 1;
  std::optional<double> seconds{};
  std::optional<Format> format{};
  std::string output{};
  int threads = 0;
  bool json = false;
};

/// "100-110", "100", "100-" or "-110".
void take_range(const std::string& value, GenerateOptions& options) {
  const std::size_t dash = value.find('-');
  const std::string low = value.substr(0, dash);
  const std::string high = dash == std::string::npos ? low : value.substr(dash + 1);
  const std::optional<std::int64_t> least = low.empty() ? 0 : parse_integer(low);
  const std::optional<std::int64_t> most = high.empty() ? kMaxBoards : parse_integer(high);
  if (!least || !most || *most < 0 || (low.empty() && high.empty()))
    throw Error(formatted("expected LOW-HIGH, LOW-, -HIGH or one number, found {}", in_quotes(value)));
  if (*least > *most) throw Error(formatted("expected the lower number first, found {}", in_quotes(value)));
  options.wanted = {.least = *least, .most = *most};
  options.wanted_text = low.empty() ? high + " or less" : high.empty() ? low + " or more" : value;
}

bool names_mbf_file(const std::string& path) {
  const std::string name = lower_case(path);
  return name.ends_with(".mbf") || name.ends_with(".abf");
}

Format format_of(const GenerateOptions& options) {
  std::error_code unreadable;
  const bool folder = options.output.ends_with('/') || fs::is_directory(options.output, unreadable);
  return options.format.value_or(folder || names_mbf_file(options.output) ? Format::kMbf : Format::kPttacg);
}

void check_format(const GenerateOptions& options, Format format) {
  const RandomBoards& boards = options.random.boards;
  const std::int64_t longest = format == Format::kMbf ? kMaxMbfSide : kMaxPttacgSide;
  if (format != Format::kGrid && std::max(boards.width, boards.height) > longest)
    throw Error(formatted("expected at most {} cells a side for {}, found {}x{}; use --format grid", longest,
                          format == Format::kMbf ? "an MBF file" : "a PTTACG string", boards.width,
                          boards.height));
  if (format == Format::kGrid && boards.height == 1 && options.count > 1 && !options.json)
    throw Error("several grids of one row would read back as one board; use --count 1 or another format");
  if (format != Format::kMbf && names_mbf_file(options.output))
    throw Error({.file = options.output}, "this name is for --format mbf; choose another --output");
  if (format != Format::kMbf) return;
  if (options.output.empty() || options.output == "-")
    throw Error("--format mbf writes files; name one, or a folder, with --output");
  if (names_mbf_file(options.output) && options.count > 1)
    throw Error("an MBF file holds one board; for several, name a folder with --output");
}

void refuse_existing_file(const std::string& path) {
  std::error_code unreadable;
  if (path != "-" && fs::is_regular_file(path, unreadable))
    throw Error({.file = path}, "already exists; remove it or choose another --output");
}

std::string grid_row(const Board& board, std::int64_t y) {
  std::string row(static_cast<std::size_t>(board.width()), '.');
  for (std::int64_t x = 0; x < board.width(); ++x)
    if (board.mines.get(x, y)) row[x] = '*';
  return row;
}

/// Puts boards where the options say.
class BoardWriter {
 public:
  explicit BoardWriter(const GenerateOptions& options) : options_(options), format_(format_of(options)) {
    check_format(options, format_);
    refuse_existing_file(options.output);
    if (format_ != Format::kMbf && !options.output.empty() && options.output != "-")
      file_.emplace(options.output);
  }

  [[nodiscard]] std::int64_t written() const { return written_; }

  void write(const Board& board, std::int64_t number, std::int64_t clicks) {
    const std::string path = format_ == Format::kMbf ? write_mbf(board, number) : "";
    if (options_.json) {
      write_text(json_line(board, number, clicks, path));
    } else if (format_ == Format::kGrid) {
      if (written_ > 0) write_text("\n");
      for (std::int64_t y = 0; y < board.height(); ++y) write_text(grid_row(board, y) + '\n');
    } else {
      write_text((format_ == Format::kMbf ? printable(path) : pttacg_of(board)) + '\n');
    }
    ++written_;
  }

  void finish() {
    if (file_ && written_ > 0) file_->commit();
  }

 private:
  void write_text(std::string_view text) { file_ ? file_->write(text) : print(text); }

  [[nodiscard]] std::string write_mbf(const Board& board, std::int64_t number) const {
    fs::path path = options_.output;
    if (!names_mbf_file(path)) {
      std::error_code failure;
      fs::create_directories(path, failure);
      if (failure) throw Error({.file = path}, formatted("cannot make this folder: {}", failure.message()));
      const RandomBoards& boards = options_.random.boards;
      path /= formatted("{}-{}-{}.mbf", board_name(boards), boards.seed, number);
    }
    refuse_existing_file(path);
    Output file(path);
    file.write(mbf_of(board));
    file.commit();
    return path;
  }

  [[nodiscard]] std::string json_line(const Board& board, std::int64_t number, std::int64_t clicks,
                                      const std::string& path) const {
    JsonObject object;
    const bool has_string = fits_pttacg(board.width(), board.height());
    object.add("board", has_string ? std::optional(pttacg_of(board)) : std::nullopt).add("3bv", clicks);
    object.add("seed", options_.random.boards.seed).add("index", number);
    if (format_ == Format::kMbf) object.add("file", path);
    if (format_ == Format::kGrid) {
      JsonArray rows;
      for (std::int64_t y = 0; y < board.height(); ++y) rows.add(grid_row(board, y));
      object.add("grid", rows);
    }
    return json_of(object) + '\n';
  }

  const GenerateOptions& options_;
  Format format_;
  std::optional<Output> file_;
  std::int64_t written_ = 0;
};

/// The boards that a search has looked at.
struct Searched {
  std::int64_t boards = 0;
  ClickBounds seen{.least = kMaxRandomCells, .most = 0};
};

/// Writes fitting boards until there are enough, or until none has come for the time limit.
Searched search(const GenerateOptions& options, BoardWriter& writer) {
  using Clock = std::chrono::steady_clock;
  const std::chrono::duration<double> patience(options.seconds.value_or(kDefaultSeconds));
  const Recipe recipe(options.random.boards);
  Progress progress("boards found");
  Searched searched;
  Clock::time_point last_find = Clock::now();

  const auto take = [&](std::int64_t number, std::span<const std::uint32_t> batch) {
    const std::int64_t before = writer.written();
    for (const std::int64_t clicks : batch) {
      searched.seen = {std::min(searched.seen.least, clicks), std::max(searched.seen.most, clicks)};
      if (clicks >= options.wanted.least && clicks <= options.wanted.most) {
        writer.write(draw_board(recipe, number), number, clicks);
        if (writer.written() == options.count) return false;
      }
      ++number;
    }
    searched.boards += std::ssize(batch);
    progress.update(writer.written(), options.count);
    if (writer.written() == before) return Clock::now() - last_find < patience;
    results().flush();  // Rare boards reach a pipe or a file at once, and outlive a Ctrl-C.
    last_find = Clock::now();
    return true;
  };
  const BoardRange range{.start = options.random.start, .count = kMaxBoards - options.random.start};
  scan_boards(options.random.boards, range, {.threads = options.threads}, take);
  return searched;
}

std::string why_incomplete(const GenerateOptions& options, std::int64_t found, const Searched& searched) {
  const std::int64_t next = options.random.start + searched.boards;
  const std::string outcome =
      formatted("found {} of {}{}", with_commas(found), counted(options.count, "board"),
                options.wanted_text.empty() ? "" : " with 3BV " + options.wanted_text);
  if (next == kMaxBoards) return outcome + " before the seed's last board; lower --start";
  return formatted(
      "gave up: {} in {} tries, whose 3BV ran from {} to {}; widen --3bv, or go on with --seed {} --start {} "
      "and a longer --time-limit",
      outcome, with_commas(searched.boards), searched.seen.least, searched.seen.most,
      options.random.boards.seed, next);
}

Status run_generate(GenerateOptions& options) {
  options.random.settle();
  BoardWriter writer(options);
  const ClickBounds possible = click_bounds(options.random.boards);
  if (options.wanted.most < possible.least || options.wanted.least > possible.most) {
    const bool too_low = options.wanted.most < possible.least;
    report_error(Error(formatted("no such board has 3BV {}: it is never {} {}", options.wanted_text,
                                 too_low ? "below" : "above", too_low ? possible.least : possible.most)));
    return Status::kIncomplete;
  }
  if (!options.json) options.random.announce_drawn_seed();

  const Searched searched = search(options, writer);
  writer.finish();
  if (writer.written() == options.count) return Status::kDone;
  report_error(Error(why_incomplete(options, writer.written(), searched)));
  return Status::kIncomplete;
}

}  // namespace

Command generate_command() {
  const auto options = std::make_shared<GenerateOptions>();
  Command command{.options = options->random.declare()};
  command.options.insert(
      command.options.end(),
      {integer_option("--count", options->count, 1, kMaxBoards, "Make N boards (default: 1)"),
       Option{"--3bv", "LOW-HIGH",
              "Only boards with a 3BV in this range, ends included; also LOW-, -HIGH or N",
              [options](const std::string& value) { take_range(value, *options); }},
       seconds_option("--time-limit", options->seconds,
                      "Give up after S seconds without a new board (default: 5)"),
       choice_option("--format", options->format,
                     {{"pttacg", Format::kPttacg}, {"grid", Format::kGrid}, {"mbf", Format::kMbf}},
                     "PTTACG strings (the default), grids of * and ., or MBF files"),
       text_option("-o,--output", "PATH", options->output,
                   "Write to a new file. NAME.mbf is one MBF file, and FOLDER/ gets one a board"),
       json_option(options->json), threads_option(options->threads)});
  command.examples =
      "  floodfront generate --3bv 100-110 --count 5\n"
      "  floodfront generate --board beginner --first-click opening:4,4 --format grid\n"
      "  floodfront generate --board intermediate --3bv 30-40 --count 20 -o practice/\n";
  command.run = [options] { return run_generate(*options); };
  return command;
}

}  // namespace floodfront::cli
