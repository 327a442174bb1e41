#include "floodfront/files.hpp"

#include <utility>

#include "io/boards/read_boards.hpp"
#include "jobs/load_game.hpp"

namespace floodfront {
namespace {

ReadOptions options_with(const OnWarning& warn) { return warn ? ReadOptions{.warn = warn} : ReadOptions{}; }

ValueSet values_of(std::string_view free) { return free.empty() ? ValueSet() : parse_value_set(free); }

// Only the program takes "-" for standard input.
Input open_file(const std::filesystem::path& path) { return Input::open(path == "-" ? "./-" : path.string()); }

Opener opener_of(const GameFiles::File& file) {
  if (file.contents) return [&] { return Input::of(file.path.empty() ? "<contents>" : file.path.string(), *file.contents); };
  return file.path.empty() ? Opener() : [&] { return open_file(file.path); };
}

std::vector<Board> boards_in(Input input, const OnWarning& warn) {
  std::vector<Board> boards;
  read_boards(input, recognise(input, Role::kBoards), options_with(warn),
              [&](BoardPosition, Board board) { boards.push_back(std::move(board)); });
  return boards;
}

}  // namespace

std::vector<Board> load_boards(const std::filesystem::path& path, const OnWarning& warn) {
  return boards_in(open_file(path), warn);
}

std::vector<Board> parse_boards(std::string_view contents, const OnWarning& warn) {
  return boards_in(Input::of("<contents>", contents), warn);
}

BitGrid load_map(const std::filesystem::path& path, std::string_view free) { return load_map(path, free, {}); }

BitGrid load_map(const std::filesystem::path& path, std::string_view free, const OnWarning& warn) {
  return read_ground({.map = [&] { return open_file(path); }, .free = values_of(free)}, options_with(warn).warn);
}

GameRecipe recipe_of(const GameFiles& files, ValueSet free) {
  return {.input = opener_of(files.input),
          .map = opener_of(files.map),
          .free = std::move(free),
          .sources = opener_of(files.sources),
          .points = files.points,
          .coordinates = files.coordinates,
          .players = opener_of(files.players),
          .rules = files.rules};
}

Game load_game(const GameFiles& files, const OnWarning& warn) {
  return read_game(recipe_of(files, values_of(files.free)), options_with(warn)).game;
}

}  // namespace floodfront
