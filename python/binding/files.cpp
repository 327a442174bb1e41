#include "floodfront/files.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "base/text.hpp"
#include "binding.hpp"
#include "io/boards/links/links.hpp"
#include "io/rasters/label_runs.hpp"
#include "jobs/load_game.hpp"
#include "jobs/review/review_rows.hpp"

namespace floodfront::python {
namespace {

/// A path or a file's contents, and whether it is a path.
using FileArgument = std::optional<std::pair<nb::bytes, bool>>;

/// The user's text, or ranges.
using FreeArgument = std::variant<std::string, std::vector<std::pair<std::int64_t, std::int64_t>>>;

GameFiles::File file_of(const FileArgument& given) {
  if (!given) return {};
  std::string bytes(given->first.c_str(), given->first.size());
  return given->second ? GameFiles::File{.path = bytes} : GameFiles::File{.contents = std::move(bytes)};
}

ValueSet values_of(const FreeArgument& free) {
  if (free.index() == 0) return parse_value_set(std::get<0>(free));
  ValueSet values;
  for (const auto& [least, most] : std::get<1>(free)) values.push_back({least, most});
  return values;
}

/// Runs `read(warn)` without the GIL. Its warnings are then issued for whoever called the package's function.
template <class Read>
auto with_warnings(const Read& read) {
  std::vector<std::string> messages;
  auto result =
      without_gil([&] { return read([&](const Error& warning) { messages.emplace_back(warning.what()); }); });
  for (const std::string& message : messages)
    if (PyErr_WarnEx(PyExc_UserWarning, message.c_str(), 2) != 0) throw nb::python_error();
  return result;
}

nb::list read_board_file(const FileArgument& source) {
  const GameFiles::File file = file_of(source);
  nb::list boards;
  for (const Board& board : with_warnings([&](const Warn& warn) {
         return file.contents ? parse_boards(*file.contents, warn) : load_boards(file.path, warn);
       }))
    boards.append(unpack_grid(board.mines));
  return boards;
}

/// Each game as the JSON that the program prints.
std::vector<std::string> review_file(const FileArgument& source, double seconds, std::int64_t bytes,
                                     int threads) {
  const GameFiles::File file = file_of(source);
  const SearchLimits limits{.time = std::chrono::duration<double>(seconds), .memory_bytes = bytes};
  return with_warnings([&](const Warn& warn) {
    std::vector<std::string> reports;
    for (const Review& game : review(file, limits, interruptible(threads), warn))
      reports.push_back(json_of(review_report(game, true)));
    return reports;
  });
}

nb::object read_map_file(const FileArgument& source, const FreeArgument& free) {
  const GameRecipe recipe{{.map = file_of(source)}, values_of(free)};
  return unpack_grid(with_warnings([&](const Warn& warn) { return read_ground(recipe, warn); }));
}

std::vector<Label> painted_sources(const Game& game) {
  std::vector<Label> labels(game.ground.cells());
  for (const auto [label, left, y, length] : game.sources)
    for (std::int64_t x = left; x < left + length; ++x)
      if (const Label other = std::exchange(labels[y * game.ground.width() + x], label);
          other != 0 && other != label)
        throw Error(formatted("players {} and {} both have a source at x={}, y={}", other, label, x, y));
  return labels;
}

nb::tuple read_game_files(const FileArgument& input, const FileArgument& map, const FreeArgument& free,
                          const FileArgument& sources, const std::vector<std::pair<double, double>>& points,
                          int coordinates, const FileArgument& players, int wrap, int on_wall) {
  GameFiles files{.input = file_of(input),
                  .map = file_of(map),
                  .sources = file_of(sources),
                  .coordinates = static_cast<Coordinates>(coordinates),
                  .players = file_of(players),
                  .rules = {.wrap = static_cast<Wrap>(wrap)},
                  .on_wall = static_cast<GameFiles::OnWall>(on_wall)};
  for (const auto& [x, y] : points) files.points.push_back({x, y});
  const GameRecipe recipe{std::move(files), values_of(free)};
  const Game game = with_warnings([&](const Warn& warn) { return read_game(recipe, {.warn = warn}).game; });
  const std::vector<Label> present = labels_of(game.sources);
  nb::list table;
  for (const auto [label, speed, limit] : game.players)
    if (std::ranges::binary_search(present, label)) table.append(nb::make_tuple(label, speed, limit));
  const auto height = static_cast<std::size_t>(game.ground.height());
  const auto width = static_cast<std::size_t>(game.ground.width());
  return nb::make_tuple(to_numpy<Label>(painted_sources(game), {height, width}), unpack_grid(game.ground),
                        table);
}

}  // namespace

void bind_files(nb::module_& module) {
  module.def("is_board_link",
             [](const nb::bytes& text) { return is_board_link({text.c_str(), text.size()}); });
  module.def("read_boards", read_board_file);
  module.def("review", review_file);
  module.def("read_map", read_map_file);
  module.def("read_game", read_game_files, nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg().none(),
             nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace floodfront::python
