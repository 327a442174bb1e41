#include "cli/options/board_inputs.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/options/folders.hpp"
#include "io/boards/links/links.hpp"
#include "io/boards/replays/replays.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

/// A file of that name comes first.
Input open_argument(const std::string& argument, std::size_t index) {
  if (is_there(argument)) return Input::open(argument);
  const std::string name = formatted("<argument {}>", index + 1);
  if (is_board_link(argument)) return Input::of(name, argument);
  refuse_other_link(argument, {.file = name});
  return Input::open(argument);
}

}  // namespace

Option BoardInputs::inputs_option() {
  return positional_list("INPUT", arguments,
                         "Files, folders, PTTACG links or game IDs (default: standard input)");
}

Option BoardInputs::format_option() {
  return word_option(
      "--format", {kBoardFormatNames.begin(), kBoardFormatNames.end()},
      [this](std::size_t index) { format = kBoardFormatNames.at(index); },
      "The format of every input (default: by content, then by extension)");
}

Status BoardInputs::for_each_input(const TakeInput& take) {
  if (strict && !format.empty() && format != "text")
    throw Error("--strict is for judge input, and cannot go with another --format");
  if (arguments.empty()) arguments = {"-"};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    if (take_path(
            argument, [&] { return opened ? std::move(*opened) : open_argument(argument, index); }, take) ==
        0)
      batch_.add_message(
          failure(Error({.file = argument}, "expected boards or replays in this folder, found no file")));
  }
  return batch_.finish();
}

// Returns the inputs that were tried.
std::int64_t BoardInputs::take_path(const std::string& path, const std::function<Input()>& open,
                                    const TakeInput& take) {
  try {
    if (path != "-" && is_folder(path)) {
      std::int64_t tried = 0;
      for (const std::string& entry : entries_of(path))
        tried += take_path(entry, [&] { return Input::open(entry); }, take);
      return tried;
    }
    Input input = open();
    take(input, strict ? Format::kJudgeCases : recognise(input, Role::kBoards, format));
  } catch (const Error& error) {
    if (error.place().file == results().name()) throw;
    batch_.add_message(failure(error));
  } catch (const std::bad_alloc&) {
    batch_.add_message(failure(Error({.file = path == "-" ? "<stdin>" : path}, "out of memory")));
  }
  return 1;
}

ReadOptions BoardInputs::read_options(Execution execution) {
  return {.strict = strict,
          .warn =
              [this](const Error& warning) {
                batch_.add_message([warning] { return report_warning(warning), Status::kDone; });
              },
          .bad_line = [this](const Error& error) { batch_.add_message(failure(error)); },
          .execution = std::move(execution)};
}

Status BoardInputs::for_each_board(int threads, const TakeNamed& take) {
  return for_each_input([&](Input& input, Format found) {
    read_boards(input, found, read_options({.threads = threads}), [&](BoardPosition position, Board board) {
      take({board_name(input, position), std::move(board), position});
    });
  });
}

Status BoardInputs::solve(int threads, const Solve& solve_board,
                          const std::function<void(const NamedBoard&)>& preview) {
  batch_.solve_with(threads, solve_board);
  return for_each_board(threads, [&](NamedBoard named) {
    if (preview) preview(named);
    batch_.add(std::move(named));
  });
}

Status BoardInputs::for_each_replay(const TakeNamed& take) {
  return for_each_input([&](Input& input, Format found) {
    read_replays(input, found, read_options({}), [&](BoardPosition position, RecordedGame game) {
      take({board_name(input, position), std::move(game.layout.board), position,
            std::make_shared<const Replay>(std::move(game.replay))});
    });
  });
}

Status BoardInputs::solve_replays(int threads, const Solve& solve_game) {
  batch_.solve_with(threads, solve_game);
  return for_each_replay([this](NamedBoard named) { batch_.add(std::move(named)); });
}

std::optional<PickedBoard> pick_board(std::optional<std::int64_t> number, std::string_view noun,
                                      const std::function<Status(const TakeNamed&)>& read) {
  std::optional<NamedBoard> chosen;
  std::int64_t count = 0;
  const auto take = [&](NamedBoard board) {
    if (++count == number.value_or(1)) chosen = std::move(board);
  };
  // After a bad input the boards' numbers would be off.
  if (read(take) == Status::kFailed) return std::nullopt;
  if (!chosen)
    throw Error(formatted("--case: expected a number from 1 to {}, found {}", count, number.value_or(1)));
  if (!number && count > 1)
    report_warning(Error(formatted("showing the first of {}; --case N picks another", counted(count, noun))));
  return PickedBoard{std::move(*chosen), number.value_or(1), count};
}

std::string title_of(const std::string& name) {
  if (name == "-" || name.starts_with("<stdin>") || name.starts_with("<argument ")) return "";
  return path_named(name).has_root_directory() ? std::string(last_part_of(name)) : name;
}

}  // namespace floodfront::cli
