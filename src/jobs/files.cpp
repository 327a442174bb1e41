#include "floodfront/files.hpp"

#include <utility>

#include "io/boards/read_boards.hpp"
#include "io/rasters/read_map.hpp"

namespace floodfront {
namespace {

// Only the program takes "-" for standard input.
Input open_file(const std::filesystem::path& path) {
  return Input::open(path == "-" ? "./-" : path.string());
}

std::vector<Board> boards_in(Input input, const OnWarning& warn) {
  std::vector<Board> boards;
  const BoardReadOptions options{.text = {.warn = warn}};
  read_boards(input, detect_board_format(input), options,
              [&](NamedBoard named) { boards.push_back(std::move(named.board)); });
  return boards;
}

}  // namespace

std::vector<Board> load_boards(const std::filesystem::path& path, const OnWarning& warn) {
  return boards_in(open_file(path), warn);
}

std::vector<Board> parse_boards(std::string_view contents, const OnWarning& warn) {
  return boards_in(Input::of("<contents>", contents), warn);
}

BitGrid load_map(const std::filesystem::path& path, std::string_view free) {
  return load_map(path, free, {});
}

BitGrid load_map(const std::filesystem::path& path, std::string_view free, const OnWarning& warn) {
  Input input = open_file(path);
  return *read_map_layer(input, free.empty() ? std::nullopt : std::optional(parse_value_set(free)), warn)
              .ground;
}

}  // namespace floodfront
