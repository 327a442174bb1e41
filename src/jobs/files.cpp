#include "floodfront/files.hpp"

#include <utility>

#include "io/boards/read_boards.hpp"
#include "jobs/load_game.hpp"
#include "jobs/review/review_game.hpp"

namespace floodfront {
namespace {

ReadOptions options_with(const OnWarning& warn) { return warn ? ReadOptions{.warn = warn} : ReadOptions{}; }

GameRecipe recipe_of(const GameFiles& files) {
  return {files, files.free.empty() ? ValueSet() : parse_value_set(files.free)};
}

std::vector<Board> boards_in(Input input, const OnWarning& warn) {
  std::vector<Board> boards;
  read_boards(input, recognise(input, Role::kBoards), options_with(warn),
              [&](BoardPosition, Board board) { boards.push_back(std::move(board)); });
  return boards;
}

}  // namespace

std::vector<Board> load_boards(const std::filesystem::path& path, const OnWarning& warn) {
  return boards_in(open_file({path}), warn);
}

std::vector<Board> parse_boards(std::string_view contents, const OnWarning& warn) {
  return boards_in(Input::of("<contents>", contents), warn);
}

std::vector<Review> review(const GameFiles::File& file, const SearchLimits& limits,
                           const Execution& execution, const OnWarning& warn) {
  return review_input(open_file(file), limits, execution, options_with(warn).warn);
}

BitGrid load_map(const std::filesystem::path& path, std::string_view free) {
  return load_map(path, free, {});
}

BitGrid load_map(const std::filesystem::path& path, std::string_view free, const OnWarning& warn) {
  return read_ground(recipe_of({.map = {path}, .free = std::string(free)}), options_with(warn).warn);
}

Game load_game(const GameFiles& files, const OnWarning& warn) {
  return read_game(recipe_of(files), options_with(warn)).game;
}

}  // namespace floodfront
