#include <algorithm>
#include <chrono>
#include <memory>

#include "base/text.hpp"
#include "base/threads.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/random_options.hpp"
#include "cli/results/board_writer.hpp"
#include "io/text/words.hpp"
#include "jobs/review/summary.hpp"
#include "minesweeper/sampling/efficiency.hpp"
#include "minesweeper/sampling/kernels.hpp"

namespace floodfront::cli {
namespace {

constexpr double kDefaultSeconds = 5;

/// A range as the user gave it. Without `text`, none was given.
struct WantedRange {
  std::int64_t least = 0;
  std::int64_t most = kMaxBoards;
  std::string text{};
};

struct GenerateOptions {
  RandomOptions random{};
  WantedRange wanted{};
  WantedRange efficiency{};
  std::optional<double> seconds{};
  BoardWriter::Options writing{};
  int threads = 0;
};

/// "100-110", "100", "100-" or "-110".
WantedRange parse_range(const std::string& value, const std::string& unit) {
  const std::size_t dash = value.find('-');
  const std::string low = value.substr(0, dash);
  const std::string high = dash == std::string::npos ? low : value.substr(dash + 1);
  const std::optional<std::int64_t> least = low.empty() ? 0 : parse_integer(low);
  const std::optional<std::int64_t> most = high.empty() ? kMaxBoards : parse_integer(high);
  if (!least || !most || *most < 0 || (low.empty() && high.empty()))
    throw Error(formatted("expected LOW-HIGH, LOW-, -HIGH or one number, found {}", in_quotes(value)));
  if (*least > *most) throw Error(formatted("expected the lower number first, found {}", in_quotes(value)));
  return {*least, *most,
          low.empty()    ? high + unit + " or less"
          : high.empty() ? low + unit + " or more"
                         : value + unit};
}

/// The boards that a search has looked at.
struct Searched {
  std::int64_t boards = 0;
  ClickBounds seen{.least = kMaxRandomCells, .most = 0};
  Figures efficiency{};
  std::int64_t unproven = 0;
};

/// Writes fitting boards until there are enough, or until none has come for the time limit.
class BoardHunt {
 public:
  BoardHunt(const GenerateOptions& options, BoardWriter& writer)
      : options_(options), writer_(writer), recipe_(options.random.boards) {}

  Searched run() {
    const BoardRange range{.start = options_.random.start, .count = kMaxBoards - options_.random.start};
    scan_boards(
        options_.random.boards, range, {.threads = options_.threads},
        [this](std::int64_t first, std::span<const std::uint32_t> batch) { return take(first, batch); });
    return searched_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  // A minimum takes thousands of times as long as a 3BV, so those are found a few at a time.
  bool take(std::int64_t first, std::span<const std::uint32_t> batch) {
    const bool by_efficiency = !options_.efficiency.text.empty();
    const auto threads = static_cast<std::size_t>(thread_count({.threads = options_.threads}));
    const std::size_t most_at_once = !by_efficiency ? batch.size() : threads * boards_a_thread_;
    for (std::size_t next = 0; next < batch.size();) {
      std::vector<std::int64_t> numbers;
      for (; next < batch.size() && numbers.size() < most_at_once; ++next) {
        const std::int64_t clicks = batch[next];
        searched_.seen = {std::min(searched_.seen.least, clicks), std::max(searched_.seen.most, clicks)};
        if (clicks >= options_.wanted.least && clicks <= options_.wanted.most)
          numbers.push_back(first + static_cast<std::int64_t>(next));
      }
      std::vector<std::optional<std::int64_t>> minima(numbers.size());
      if (by_efficiency)
        minima = proven_minima(recipe_, numbers, {.time = patience_}, static_cast<int>(threads));
      const std::int64_t before = writer_.written();
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::int64_t clicks = batch[numbers[i] - first];
        if (by_efficiency && !is_efficient(clicks, minima[i])) continue;
        writer_.write(draw_board(recipe_, numbers[i]), numbers[i], clicks, minima[i]);
        if (writer_.written() == options_.writing.count) return false;
      }
      searched_.boards = first + static_cast<std::int64_t>(next) - options_.random.start;
      if (!goes_on(writer_.written() > before)) return false;
    }
    return true;
  }

  bool is_efficient(std::int64_t clicks, std::optional<std::int64_t> minimum) {
    searched_.unproven += minimum ? 0 : 1;
    if (minimum.value_or(0) == 0) return false;
    searched_.efficiency.add(100 * static_cast<double>(clicks) / static_cast<double>(*minimum));
    return EfficiencyRange{options_.efficiency.least, options_.efficiency.most}.holds(clicks, *minimum);
  }

  bool goes_on(bool found) {
    progress_.update(writer_.written(), options_.writing.count);
    if (!found) return Clock::now() - last_find_ < patience_;
    results().flush();  // Rare boards reach a pipe or a file at once, and outlive a Ctrl-C.
    last_find_ = Clock::now();
    return true;
  }

  const GenerateOptions& options_;
  BoardWriter& writer_;
  Recipe recipe_;
  std::size_t boards_a_thread_ = std::max<std::size_t>(4096 / (recipe_.width * recipe_.height), 1);
  std::chrono::duration<double> patience_{options_.seconds.value_or(kDefaultSeconds)};
  Progress progress_{"boards found"};
  Searched searched_;
  Clock::time_point last_find_ = Clock::now();
};

std::string why_incomplete(const GenerateOptions& options, std::int64_t found, const Searched& searched) {
  const std::int64_t next = options.random.start + searched.boards;
  std::string wanted = options.wanted.text.empty() ? "" : "3BV " + options.wanted.text;
  if (!options.efficiency.text.empty())
    wanted += (wanted.empty() ? "efficiency " : " and efficiency ") + options.efficiency.text;
  const std::string outcome =
      formatted("found {} of {}{}", with_commas(found), counted(options.writing.count, "board"),
                wanted.empty() ? "" : " with " + wanted);
  if (next == kMaxBoards) return outcome + " before the seed's last board; lower --start";
  std::string seen = formatted("3BV ran from {} to {}", searched.seen.least, searched.seen.most);
  if (const Figures& efficiency = searched.efficiency; efficiency.least())
    seen += formatted(" and efficiency from {:.1f}% to {:.1f}%", *efficiency.least(), *efficiency.most());
  return formatted(
      "gave up: {} in {} tries, whose {}; widen {}, or go on with --seed {} --start {} and a longer "
      "--time-limit",
      outcome, with_commas(searched.boards), seen,
      searched.efficiency.least() || options.wanted.text.empty() ? "--efficiency" : "--3bv",
      options.random.boards.seed, next);
}

Status run_generate(GenerateOptions& options) {
  options.random.settle();
  BoardWriter writer(options.random.boards, options.writing);
  const ClickBounds possible = click_bounds(options.random.boards);
  if (options.wanted.most < possible.least || options.wanted.least > possible.most) {
    const bool too_low = options.wanted.most < possible.least;
    report_error(Error(formatted("no such board has 3BV {}: it is never {} {}", options.wanted.text,
                                 too_low ? "below" : "above", too_low ? possible.least : possible.most)));
    return Status::kIncomplete;
  }
  if (options.efficiency.most < kPossibleEfficiency.least ||
      options.efficiency.least > kPossibleEfficiency.most) {
    report_error(
        Error(formatted("no board has an efficiency of {}: it is always from {}% to {}%",
                        options.efficiency.text, kPossibleEfficiency.least, kPossibleEfficiency.most)));
    return Status::kIncomplete;
  }
  if (!options.writing.json) options.random.announce_drawn_seed();

  const Searched searched = BoardHunt(options, writer).run();
  writer.finish();
  if (searched.unproven > 0)
    report_warning(Error(formatted("passed over {} whose minimum was not proven within --time-limit",
                                   counted(searched.unproven, "board"))));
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
              [options](const std::string& value) { options->wanted = parse_range(value, ""); }},
       Option{"--efficiency", "LOW-HIGH",
              "Only boards whose 3BV over the proven minimum with chords is in this range, in per cent",
              [options](const std::string& value) { options->efficiency = parse_range(value, "%"); }},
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
      "  floodfront generate --efficiency 180- --count 3\n"
      "  floodfront generate --board beginner --first-click opening:4,4 --format text\n"
      "  floodfront generate --board intermediate --3bv 30-40 --count 20 -o practice/\n";
  command.run = [options] { return run_generate(*options); };
  return command;
}

}  // namespace floodfront::cli
