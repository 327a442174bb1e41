#include <nanobind/stl/tuple.h>

#include <numeric>

#include "base/threads.hpp"
#include "binding.hpp"
#include "io/rasters/label_runs.hpp"
#include "jobs/play_game.hpp"
#include "render/pictures/picture.hpp"

namespace floodfront::python {
namespace {

/// Rows of label, speed and limit.
using PlayerRows = Array<const std::int64_t, nb::shape<-1, 3>>;

/// The ground and its width, the sources, the players and the three rules.
using GameTuple = std::tuple<PackedRows, std::int64_t, SourceRows, PlayerRows, int, int, int>;

// The rows are read in strips, for threads and for Ctrl-C.
nb::tuple find_sources(const GridArray& cells, int threads) {
  constexpr std::size_t kCellsInStrip = std::size_t{1} << 19;
  const std::size_t width = cells.shape(1);
  const std::size_t rows_in_strip = kCellsInStrip / (width + 1) + 1;
  std::vector<Label> labels;
  std::vector<Source> sources = without_gil([&] {
    const Execution execution = interruptible(threads);
    std::vector<std::vector<Source>> strips((cells.shape(0) + rows_in_strip - 1) / rows_in_strip);
    parallel_for(std::ssize(strips), thread_count(execution), [&](std::size_t strip, int worker) {
      SourcesBuilder builder("labels");
      const std::size_t top = strip * rows_in_strip;
      for (std::size_t y = top; y < std::min(top + rows_in_strip, cells.shape(0)); ++y)
        with_unsigned(cells.itemsize(), [&]<class Value>(Value) {
          builder.add(std::span(static_cast<const Value*>(cells.data()) + y * width, width));
        });
      strips[strip] = std::move(builder).finish();
      for (Source& source : strips[strip]) source.y += static_cast<std::int32_t>(top);
      if (worker == 0) report_progress(execution, 0, 0);
    });
    std::vector<Source> runs;
    runs.reserve(
        std::transform_reduce(strips.begin(), strips.end(), std::size_t{0}, std::plus{}, std::ranges::size));
    for (std::vector<Source>& strip : strips) {
      runs.insert(runs.end(), strip.begin(), strip.end());
      strip = std::vector<Source>();
    }
    labels = labels_of(runs);
    return runs;
  });
  const std::size_t runs = sources.size();
  const std::size_t players = labels.size();
  return nb::make_tuple(to_numpy<std::uint32_t>(std::move(sources), {runs, 4}),
                        to_numpy<Label>(std::move(labels), {players}));
}

Game game_of(const GameTuple& parts) {
  const auto& [ground, width, sources, players, neighbours, wrap, ties] = parts;
  Game game{.ground = grid_of(ground, width),
            .sources = sources_of(sources),
            .rules = {static_cast<Neighbours>(neighbours), static_cast<Wrap>(wrap), static_cast<Ties>(ties)}};
  for (std::size_t i = 0; i < players.shape(0); ++i)
    game.players.push_back({static_cast<Label>(players(i, 0)), players(i, 1), players(i, 2)});
  return game;
}

Game transposed(const Game& game) {
  Game turned{.ground = BitGrid(game.ground.height(), game.ground.width()),
              .players = game.players,
              .rules = game.rules};
  turned.rules.wrap =
      std::array{Wrap::kNone, Wrap::kY, Wrap::kX, Wrap::kBoth}[static_cast<int>(game.rules.wrap)];
  for_each_cell(game.ground, [&](std::int64_t x, std::int64_t y) { turned.ground.set(y, x); });
  for (const auto [label, left, y, length] : game.sources)
    for (std::int32_t x = left; x < left + length; ++x) turned.sources.push_back({label, y, x});
  return turned;
}

PlayedGame play(const GameTuple& game, const Keep& keep, int threads) {
  return without_gil([&] { return play_game(game_of(game), keep, interruptible(threads)); });
}

nb::object array_of(const CellValues& cells) {
  const std::initializer_list shape{static_cast<std::size_t>(cells.height),
                                    static_cast<std::size_t>(cells.width)};
  return std::visit([&](auto values) { return share_with_numpy(values.data(), shape, cells.memory); },
                    cells.values);
}

nb::tuple find_owners(const GameTuple& game, std::size_t bytes, int threads) {
  PlayedGame played = play(game, {.owners = true, .owner_bytes = bytes}, threads);
  return nb::make_tuple(array_of(played.owners),
                        to_numpy<std::int64_t>(std::move(played.outcome.cells), {played.game.players.size()}),
                        played.outcome.unreached);
}

nb::bytes draw(const GameTuple& parts, bool transpose, int size, int threads) {
  return to_bytes(without_gil([&] {
    Game game = transpose ? transposed(game_of(parts)) : game_of(parts);
    return render::territory_png(play_to_show(std::move(game), false, interruptible(threads)), size);
  }));
}

}  // namespace

void bind_expansion(nb::module_& module) {
  module.def("find_sources", find_sources);
  module.def("find_owners", find_owners);
  module.def("find_rounds", [](const GameTuple& game, int threads) {
    return array_of(play(game, {.rounds = true}, threads).rounds);
  });
  module.def("find_contested", [](const GameTuple& game, int threads) {
    return unpack_grid(play(game, {.contested = true}, threads).contested);
  });
  module.def("draw_game", draw);
}

}  // namespace floodfront::python
