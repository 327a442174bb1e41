#include <algorithm>
#include <chrono>
#include <memory>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/random_options.hpp"
#include "cli/results/board_writer.hpp"
#include "io/text/words.hpp"
#include "minesweeper/sampling/kernels.hpp"

namespace floodfront::cli {
namespace {

constexpr double kDefaultSeconds = 5;

struct GenerateOptions {
  RandomOptions random{};
  ClickBounds wanted{.least = 0, .most = kMaxRandomCells};
  std::string wanted_text{};
  std::optional<double> seconds{};
  BoardWriter::Options writing{};
  int threads = 0;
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
        if (writer.written() == options.writing.count) return false;
      }
      ++number;
    }
    searched.boards += std::ssize(batch);
    progress.update(writer.written(), options.writing.count);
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
      formatted("found {} of {}{}", with_commas(found), counted(options.writing.count, "board"),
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
  BoardWriter writer(options.random.boards, options.writing);
  const ClickBounds possible = click_bounds(options.random.boards);
  if (options.wanted.most < possible.least || options.wanted.least > possible.most) {
    const bool too_low = options.wanted.most < possible.least;
    report_error(Error(formatted("no such board has 3BV {}: it is never {} {}", options.wanted_text,
                                 too_low ? "below" : "above", too_low ? possible.least : possible.most)));
    return Status::kIncomplete;
  }
  if (!options.writing.json) options.random.announce_drawn_seed();

  const Searched searched = search(options, writer);
  writer.finish();
  if (writer.written() == options.writing.count) return Status::kDone;
  report_error(Error(why_incomplete(options, writer.written(), searched)));
  return Status::kIncomplete;
}

}  // namespace

Command generate_command() {
  const auto options = std::make_shared<GenerateOptions>();
  Command command{.options = options->random.declare()};
  command.options.insert(
      command.options.end(),
      {integer_option("--count", options->writing.count, 1, kMaxBoards, "Make N boards (default: 1)"),
       Option{"--3bv", "LOW-HIGH",
              "Only boards with a 3BV in this range, ends included; also LOW-, -HIGH or N",
              [options](const std::string& value) { take_range(value, *options); }},
       seconds_option("--time-limit", options->seconds,
                      "Give up after S seconds without a new board (default: 5)"),
       choice_option("--format", options->writing.format,
                     {{"pttacg", WrittenAs::kPttacg}, {"text", WrittenAs::kGrid}, {"mbf", WrittenAs::kMbf}},
                     "PTTACG strings (the default), text grids of * and ., or MBF files"),
       text_option("-o,--output", "PATH", options->writing.output,
                   "Write to a new file. NAME.mbf is one MBF file, and FOLDER/ gets one a board"),
       json_option(options->writing.json), threads_option(options->threads)});
  command.examples =
      "  floodfront generate --3bv 100-110 --count 5\n"
      "  floodfront generate --board beginner --first-click opening:4,4 --format text\n"
      "  floodfront generate --board intermediate --3bv 30-40 --count 20 -o practice/\n";
  command.run = [options] { return run_generate(*options); };
  return command;
}

}  // namespace floodfront::cli
