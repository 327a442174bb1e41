#include <algorithm>
#include <memory>
#include <utility>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/board_inputs.hpp"
#include "cli/options/chord_options.hpp"
#include "cli/results/review_tables.hpp"
#include "jobs/review/review_game.hpp"
#include "render/page.hpp"

namespace floodfront::cli {
namespace {

/// Prints the game's warnings, and says whether its review is complete.
Status report_doubts(const ReviewedGame& game) {
  std::ranges::for_each(game.warnings, report_warning);
  if (game.review.proven) return Status::kDone;
  report_warning(
      Error({.file = game.review.name},
            unproven_text(game.review) + "; a higher --time-limit or --memory-limit may prove more"));
  return Status::kIncomplete;
}

class ReviewCommand {
 public:
  std::vector<Option> options() {
    std::vector<Option> all{
        positional_list("INPUT", inputs_.arguments, "Replays, or folders of them (default: standard input)"),
        flag("--moves", moves_, "List each click, with its loss and a better move"),
        flag("--summary", summarise_, "Give bests and means by level and by month, and the waste by kind"),
        text_option("-o,--output", "FILE", output_,
                    "Write a page (.html) that plays one game with its losses"),
        integer_option("--case", case_, 1, kNoLimit, "With -o, the Nth game of many (default: the first)"),
        inputs_.format_option()};
    std::ranges::move(search_.limit_options("The", "game"), std::back_inserter(all));
    all.push_back(csv_option(csv_));
    all.push_back(json_option(json_));
    all.push_back(threads_option(threads_));
    return all;
  }

  Status run() {
    if (csv_ && json_) throw Error("expected --csv or --json, found both");
    if (moves_ && summarise_) throw Error("expected --moves or --summary, found both");
    if (case_ && output_.empty()) throw Error("--case: needs -o FILE.html");
    const Status status = output_.empty() ? review_all() : write_page();
    if (summarise_) print_summary();
    if (printed_ && !csv_ && !json_) print(formatted("\n{}\n", kLuckNote));
    return status;
  }

 private:
  [[nodiscard]] ReviewedGame reviewed(const NamedBoard& named, const Execution& execution) const {
    return review_game(named.name, named.board, *named.replay, *search_.limits(), execution);
  }

  Status review_all() {
    return inputs_.solve_replays(threads_,
                                 [this](const NamedBoard& named, const Execution& execution) -> Report {
                                   return [this, game = reviewed(named, execution)] { return report(game); };
                                 });
  }

  Status write_page() {
    if (const std::string extension = extension_of(output_); extension != "html" && extension != "htm")
      throw Error(formatted("--output: expected a name that ends in .html, found {}", in_quotes(output_)));
    for (const std::string& argument : inputs_.arguments) refuse_same_file(output_, argument, "an input");
    const std::optional<PickedBoard> named =
        pick_board(case_, "game", [this](const TakeNamed& take) { return inputs_.for_each_replay(take); });
    if (!named) return Status::kFailed;
    const ReviewedGame game = reviewed(*named, {.threads = threads_});
    write_file(output_, render::review_page(game, *named->replay, title_of(named->name),
                                            {named->number, named->count}));
    return report(game);
  }

  Status report(const ReviewedGame& game) {
    summarise_ ? summary_.add(game.review) : print_game(game.review);
    return report_doubts(game);
  }

  void print_game(const Review& review) {
    if (json_) return print(json_of(review_report(review, moves_)) + '\n');
    if (csv_ && !moves_) return print_csv(review_row(review));
    if (csv_) {
      for (const PlayedMove& move : review.moves)
        print_csv(move_row(move, ReportRow().add("name", review.name)));
      return;
    }
    const bool first = !std::exchange(printed_, true);
    if (first || moves_) print((first ? "" : "\n") + table_.header());
    print(table_.line_of(review));
    if (moves_) print('\n' + moves_table(review));
  }

  void print_csv(const ReportRow& row) {
    if (!std::exchange(printed_, true)) print(row.csv(true));
    print(row.csv());
  }

  void print_summary() {
    for (const GameGroup& group : summary_.groups()) {
      if (json_) print(json_of(group.row().json()) + '\n');
      if (csv_) print_csv(group.row());
      printed_ = true;
    }
    if (printed_ && !csv_ && !json_) print(summary_tables(summary_));
  }

  BoardInputs inputs_;
  ChordOptions search_{.chords = true};
  std::string output_;
  std::optional<std::int64_t> case_;
  bool moves_ = false;
  bool summarise_ = false;
  bool csv_ = false;
  bool json_ = false;
  int threads_ = 0;

  GameTable table_{this_terminal(80).columns};
  ReviewSummary summary_;
  bool printed_ = false;
};

}  // namespace

Command review_command() {
  const auto review = std::make_shared<ReviewCommand>();
  return {.options = review->options(),
          .examples = R"(  floodfront review replays/
  floodfront review --summary replays/
  floodfront review --moves game.avf
  floodfront review game.avf -o game.html
)",
          .run = [review] { return review->run(); }};
}

}  // namespace floodfront::cli
