#include <algorithm>
#include <filesystem>
#include <memory>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/board_inputs.hpp"
#include "cli/options/chord_options.hpp"
#include "cli/options/game_inputs.hpp"
#include "cli/options/plane_options.hpp"
#include "io/boards/links/links.hpp"
#include "io/text/words.hpp"
#include "render/page.hpp"
#include "render/pictures/picture.hpp"
#include "render/terminal/terminal.hpp"

namespace floodfront::cli {
namespace {

enum class Kind : std::uint8_t { kClicks, kExpand, kGrow };
enum class Medium : std::uint8_t { kTerminal, kPicture, kPage };

class Show {
 public:
  std::vector<Option> options() {
    std::vector<Option> all{
        positional_list("INPUT", boards_.arguments,
                        "Anything that 'clicks' or 'expand' reads (default: standard input)"),
        text_option("-o,--output", "FILE", output_, "Write a picture (.png) or a page that plays it (.html)"),
        choice_option("--game", kind_,
                      {{"clicks", Kind::kClicks}, {"expand", Kind::kExpand}, {"grow", Kind::kGrow}},
                      "Which game the input is for (default: recognised)"),
        integer_option("--case", case_, 1, kNoLimit, "Show the Nth board of many (default: the first)"),
        integer_option(
            "--size", size_, render::kMinPictureSize, render::kMaxPictureSize,
            formatted("The most pixels along the grid of a PNG (default: {})", render::kDefaultPictureSize)),
        flag("--strict", boards_.strict, "Accept exactly the judge's format and limits"),
        threads_option(threads_)};
    std::vector<Option> for_boards = chords_.options();
    for_boards.push_back(boards_.format_option());
    for (Option& option : for_boards) option.group = "Boards";
    std::ranges::move(for_boards, std::back_inserter(all));
    std::ranges::move(planes_.options(), std::back_inserter(all));
    std::ranges::move(games_.options(GameInputs::For::kEither), std::back_inserter(all));
    return all;
  }

  Status run() {
    medium_ = chosen_medium();
    limits_ = chords_.limits();
    games_.strict = boards_.strict;
    for (const std::string& argument : boards_.arguments) protect(argument);
    std::optional<Kind> kind = stated_kind();
    const std::string path = boards_.arguments.empty() ? "-" : boards_.arguments.front();
    std::error_code unreadable;
    if (!kind && (boards_.arguments.size() > 1 || is_board_link(path) ||
                  std::filesystem::is_directory(path, unreadable)))
      kind = Kind::kClicks;
    // A pipe can be read only once, so the input that shows its kind goes on to the reader.
    if (!kind) {
      Input input = Input::open(path);
      kind = holds_boards(recognise(input, Role::kBoardsOrGame)) ? Kind::kClicks : Kind::kExpand;
      (kind == Kind::kClicks ? boards_.opened : games_.opened) = std::move(input);
    }
    return kind == Kind::kClicks ? show_board() : show_game(kind == Kind::kGrow);
  }

 private:
  [[nodiscard]] Medium chosen_medium() const {
    const std::string extension = extension_of(output_);
    if (extension == "png") return Medium::kPicture;
    if (size_) throw Error("--size: needs -o FILE.png");
    if (extension == "html" || extension == "htm") return Medium::kPage;
    if (output_.empty()) return Medium::kTerminal;
    throw Error(
        formatted("--output: expected a name that ends in .png or .html, found {}", in_quotes(output_)));
  }

  [[nodiscard]] std::optional<Kind> stated_kind() const {
    const bool board = kind_ == Kind::kClicks || limits_ || !boards_.format.empty();
    const bool growth = kind_ == Kind::kGrow || games_.distances_given || planes_.plane || planes_.frame;
    const bool game = kind_ == Kind::kExpand || games_.any_given || growth;
    if (board && game)
      throw Error("expected the options of one game, found some for clicks and some for expand");
    if (growth && (kind_ == Kind::kExpand || games_.steps_given))
      throw Error("expected the options of one game, found some for expand and some for grow");
    if (growth) return Kind::kGrow;
    if (board || game) return board ? Kind::kClicks : Kind::kExpand;
    return std::nullopt;
  }

  void protect(const std::string& input) const {
    if (medium_ != Medium::kTerminal) refuse_same_file(output_, input, "an input");
  }

  void deliver(std::string_view bytes) const {
    medium_ == Medium::kTerminal ? print(bytes) : write_file(output_, bytes);
  }

  Status show_board() {
    const std::optional<PickedBoard> named = pick_board(
        case_, "board", [this](const TakeNamed& take) { return boards_.for_each_board(threads_, take); });
    if (!named) return Status::kFailed;
    const Board& board = named->board;
    if (medium_ == Medium::kPage) render::check_page_size(board.mines);
    Optimum best;
    // No view of a board that is too large for a page shows single clicks.
    if (limits_) {
      best = optimal_clicks(board, *limits_, {.threads = threads_});
    } else if (board.mines.cells() <= render::kMaxPageCells) {
      best.plan = click_plan(board);
    }
    const render::ShownBoard shown{board, best.plan,
                                   limits_ ? std::optional(best.lower_bound) : std::nullopt};
    if (medium_ == Medium::kTerminal) deliver(render::board_view(shown, this_terminal()));
    if (medium_ == Medium::kPicture)
      deliver(render::board_png(shown, size_.value_or(render::kDefaultPictureSize)));
    if (medium_ == Medium::kPage)
      deliver(render::board_page(shown, title_of(named->name), {named->number, named->count}));
    if (best.proven()) return Status::kDone;
    report_warning(
        Error(formatted("the plan of {} is not proven to be the least", counted(best.clicks, "click"))));
    return Status::kIncomplete;
  }

  Status show_game(bool grows) {
    if (boards_.arguments.size() > 1)
      throw Error(formatted("expected one game, found {} inputs", boards_.arguments.size()));
    if (case_ > 1) throw Error(formatted("--case: expected 1, as an input holds one game, found {}", *case_));
    const std::string path = boards_.arguments.empty() ? "" : boards_.arguments.front();
    if (grows) return show_growth(path);
    Game game = games_.load(path, threads_).game;
    for (const std::string& read : games_.paths) protect(read);
    if (medium_ == Medium::kPage) render::check_page_size(game.ground);
    // Without rounds, a huge map needs about a byte a cell.
    const bool rounds = game.ground.cells() <= render::kMaxPageCells;
    const PlayedGame shown = play_to_show(std::move(game), rounds, Progress("cells").execution(threads_));
    if (medium_ == Medium::kTerminal) deliver(render::territory_view(shown, this_terminal()));
    if (medium_ == Medium::kPicture)
      deliver(render::territory_png(shown, size_.value_or(render::kDefaultPictureSize)));
    if (medium_ == Medium::kPage) deliver(render::territory_page(shown, title_of(games_.paths.front())));
    return Status::kDone;
  }

  Status show_growth(const std::string& path) {
    if (medium_ != Medium::kPicture) throw Error("a growth is drawn only as a picture; give -o FILE.png");
    LoadedGrowth loaded = games_.load_growth(path, threads_);
    for (const std::string& read : games_.paths) protect(read);
    deliver(planes_.png(std::move(loaded), size_.value_or(render::kDefaultPictureSize), threads_));
    return Status::kDone;
  }

  BoardInputs boards_;
  ChordOptions chords_;
  GameInputs games_;
  PlaneOptions planes_;
  std::string output_;
  std::optional<Kind> kind_;
  std::optional<std::int64_t> case_;
  std::optional<int> size_;
  int threads_ = 0;

  Medium medium_ = Medium::kTerminal;
  std::optional<SearchLimits> limits_;
};

}  // namespace

Command show_command() {
  const auto show = std::make_shared<Show>();
  return {.options = show->options(),
          .examples = R"(  floodfront show input.txt
  floodfront show boards.txt --case 3 -o board.png
  floodfront show replay.avf --chords -o plan.html
  floodfront show --map walls.png --sources seeds.csv --neighbours 8 -o flood.html
  floodfront show --game grow --sources stack.tif --distance 2um --plane 12 -o plane.png
)",
          .run = [show] { return show->run(); }};
}

}  // namespace floodfront::cli
