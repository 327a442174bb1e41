#include "cli/options/board_inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <new>
#include <utility>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/options/board_batch.hpp"
#include "io/boards/links/links.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

namespace fs = std::filesystem;

/// What file managers and archivers leave in a folder.
bool is_clutter(const fs::path& path) {
  const std::string name = lower_case(path.filename().native());
  return name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini" || name == "__macosx";
}

struct FolderEntry {
  std::string path;
  bool folder;
};

/// In sorted order. Links to folders could loop and pipes could block, so both are left out.
std::vector<FolderEntry> entries_of(const std::string& folder) {
  std::vector<FolderEntry> entries;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    std::error_code unknown;  // such an entry is kept, and opening it says what is wrong
    const bool is_folder = entry->is_directory(unknown);
    if (is_clutter(entry->path()) || entry->is_other(unknown) || (is_folder && entry->is_symlink(unknown)))
      continue;
    entries.push_back({entry->path().native(), is_folder});
  }
  if (failure) throw Error({.file = folder}, formatted("cannot open: {}", failure.message()));
  std::ranges::sort(entries, {}, &FolderEntry::path);
  return entries;
}

/// A file of that name comes first.
Input open_argument(const std::string& argument, std::size_t index) {
  std::error_code unknown;
  if (fs::exists(argument, unknown)) return Input::open(argument);
  const std::string name = formatted("<argument {}>", index + 1);
  if (is_board_link(argument)) return Input::of(name, argument);
  if (argument.starts_with("http://") || argument.starts_with("https://"))
    throw Error({.file = name},
                formatted("expected a link with 'b=' and '&m=' or a game ID, found {}; for a replay on "
                          "a site, download the file first",
                          in_quotes(argument)));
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
    std::error_code unknown;
    if (argument != "-" && fs::is_directory(argument, unknown)) {
      take_folder(argument, take);
    } else {
      attempt(argument, [&] { take_input(opened ? std::move(*opened) : open_argument(argument, index), take); });
    }
  }
  return status_;
}

void BoardInputs::take_input(Input input, const TakeInput& take) const {
  take(input, strict ? Format::kJudgeCases : recognise(input, Role::kBoards, format));
}

void BoardInputs::take_folder(const std::string& folder, const TakeInput& take) {
  std::vector<FolderEntry> waiting{{folder, true}};  // the next one last
  bool empty = true;
  while (!waiting.empty()) {
    const FolderEntry entry = std::move(waiting.back());
    waiting.pop_back();
    const bool was_empty = std::exchange(empty, false);
    attempt(entry.path, [&] {
      if (!entry.folder) return take_input(Input::open(entry.path), take);
      const std::vector<FolderEntry> entries = entries_of(entry.path);
      waiting.insert(waiting.end(), entries.rbegin(), entries.rend());
      empty = was_empty;
    });
  }
  if (empty) fail(Error({.file = folder}, "expected boards or replays in this folder, found no file"));
}

void BoardInputs::attempt(const std::string& name, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (error.place().file == results().name()) throw;
    fail(error);
  } catch (const std::bad_alloc&) {
    fail(Error({.file = name == "-" ? "<stdin>" : name}, "out of memory"));
  }
}

ReadOptions BoardInputs::read_options(Execution execution) {
  return {.strict = strict,
          .warn = [this](const Error& warning) { in_turn([warning] { report_warning(warning); }); },
          .bad_line = [this](const Error& error) { fail(error); },
          .execution = std::move(execution)};
}

Status BoardInputs::for_each_board(int threads, const std::function<void(NamedBoard)>& take) {
  return for_each_input([&](Input& input, Format found) {
    read_boards(input, found, read_options({.threads = threads}), [&](BoardPosition position, Board board) {
      take({board_name(input, position), std::move(board), position});
    });
  });
}

Status BoardInputs::solve(int threads, const Solve& solve_board,
                          const std::function<void(const NamedBoard&)>& preview) {
  BoardBatch batch(threads, solve_board);
  batch_ = &batch;
  for_each_board(threads, [&](NamedBoard named) {
    if (preview) preview(named);
    batch.add(std::move(named));
  });
  batch_ = nullptr;
  status_ = std::max(status_, batch.finish());
  return status_;
}

void BoardInputs::fail(const Error& error) {
  status_ = Status::kFailed;
  in_turn([error] { report_error(error); });
}

void BoardInputs::in_turn(const std::function<void()>& message) {
  if (batch_ == nullptr) return message();
  batch_->add_message(message);
}

}  // namespace floodfront::cli
