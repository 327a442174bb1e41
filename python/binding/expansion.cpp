#include "floodfront/expansion.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "base/threads.hpp"
#include "binding.hpp"
#include "render/pictures/picture.hpp"

namespace floodfront::python {
namespace {

/// Rows of label, x, y and length.
using Sources = Array<const std::uint32_t, nb::shape<-1, 4>>;
static_assert(sizeof(Source) == 4 * sizeof(std::uint32_t));

/// Rows of label, speed and limit.
using Players = Array<const std::int64_t, nb::shape<-1, 3>>;

struct LabelledRuns {
  std::vector<Source> sources;
  std::vector<std::uint64_t> labels;  // ascending
};

// The first cell from `x` on that is not `value`.
template <class Value>
std::size_t skip_equal(std::span<const Value> row, std::size_t x, Value value) {
  constexpr std::size_t kWords = 8;
  constexpr std::size_t kCellsInWord = kWordBits / std::numeric_limits<Value>::digits;
  const Word repeated = ~Word{0} / std::numeric_limits<Value>::max() * value;
  for (; x + kWords * kCellsInWord <= row.size(); x += kWords * kCellsInWord) {
    Word differences = 0;
    for (std::size_t i = 0; i < kWords; ++i) {
      Word word = 0;
      std::memcpy(&word, &row[x + i * kCellsInWord], sizeof word);
      differences |= word ^ repeated;
    }
    if (differences != 0) break;
  }
  while (x < row.size() && row[x] == value) ++x;
  return x;
}

// If a label is too large for the engine, the sources carry the ranks of their labels instead, from 1.
template <class Value>
LabelledRuns runs_in(const Value* cells, std::size_t width, std::size_t height) {
  constexpr std::size_t kRowsBetweenReports = 256;
  const Execution execution = interruptible(1);
  LabelledRuns runs;
  // A label's runs lie close together, so remembering the recent ones leaves few repeats to sort.
  std::array<Value, 2048> recent{};
  for (std::size_t y = 0; y < height; ++y) {
    const std::span<const Value> row(cells + y * width, width);
    for (std::size_t x = 0, end = 0; x < width; x = end) {
      const Value label = row[x];
      end = skip_equal(row, x + 1, label);
      if (label == 0) continue;
      runs.sources.push_back({static_cast<Label>(label), static_cast<std::int32_t>(x),
                              static_cast<std::int32_t>(y), static_cast<std::int32_t>(end - x)});
      if (std::exchange(recent[label % recent.size()], label) != label) runs.labels.push_back(label);
    }
    if (y % kRowsBetweenReports == 0) report_progress(execution, 0, 0);
  }
  std::ranges::sort(runs.labels);
  runs.labels.erase(std::unique(runs.labels.begin(), runs.labels.end()), runs.labels.end());
  if (!runs.labels.empty() && runs.labels.back() > std::numeric_limits<Label>::max())
    for (Source& source : runs.sources)
      source.label =
          std::ranges::upper_bound(runs.labels, cells[source.y * width + source.x]) - runs.labels.begin();
  return runs;
}

nb::tuple find_sources(const GridArray& labels) {
  check_grid_size(static_cast<std::int64_t>(labels.shape(1)), static_cast<std::int64_t>(labels.shape(0)));
  LabelledRuns runs = without_gil([&] {
    return with_unsigned(labels.itemsize(), [&]<class Value>(Value) {
      return runs_in(static_cast<const Value*>(labels.data()), labels.shape(1), labels.shape(0));
    });
  });
  const std::size_t sources = runs.sources.size();
  const std::size_t players = runs.labels.size();
  return nb::make_tuple(to_numpy<std::uint32_t>(std::move(runs.sources), {sources, 4}),
                        to_numpy<std::uint64_t>(std::move(runs.labels), {players}));
}

void make_game(Game* place, const PackedRows& ground, std::int64_t width, const Sources& sources,
               const Players& players, int neighbours, int wrap, int ties) {
  const auto* const first = reinterpret_cast<const Source*>(sources.data());
  Game game{.ground = grid_of(ground, width),
            .sources = {first, first + sources.shape(0)},
            .rules = {static_cast<Neighbours>(neighbours), static_cast<Wrap>(wrap), static_cast<Ties>(ties)}};
  for (std::size_t i = 0; i < players.shape(0); ++i)
    game.players.push_back({static_cast<Label>(players(i, 0)), players(i, 1), players(i, 2)});
  new (place) Game(std::move(game));
}

Outcome play(const Game& game, const Records& records, int threads) {
  return without_gil([&] { return expand(game, records, interruptible(threads)); });
}

template <class Value>
std::span<Value> values_of(const Array<nb::ndim<2>>& array) {
  return {static_cast<Value*>(array.data()), array.size()};
}

nb::tuple write_owners(const Game& game, const Array<nb::ndim<2>>& owners, int threads) {
  Records records;
  with_unsigned(owners.itemsize(), [&]<class Value>(Value) { records.owners = values_of<Value>(owners); });
  Outcome outcome = play(game, records, threads);
  return nb::make_tuple(to_numpy<std::int64_t>(std::move(outcome.cells), {game.players.size()}),
                        outcome.unreached);
}

void write_rounds(const Game& game, const Array<nb::ndim<2>>& rounds, int threads) {
  play(game,
       rounds.itemsize() == sizeof(std::int32_t) ? Records{.rounds = values_of<std::int32_t>(rounds)}
                                                 : Records{.rounds = values_of<std::int64_t>(rounds)},
       threads);
}

nb::object find_contested(const Game& game, int threads) {
  BitGrid contested;
  play(game, {.contested = &contested}, threads);
  return unpack_grids({&contested, 1}, contested.width(), contested.height())[0];
}

nb::bytes draw(const Game& game, int size, int threads) {
  std::vector<std::uint32_t> owners(game.ground.cells());
  BitGrid contested;
  play(game, {.owners = std::span(owners), .contested = &contested}, threads);
  const render::ShownGame shown{.ground = game.ground,
                                .owners = std::span<const std::uint32_t>(owners),
                                .players = game.players,
                                .sources = game.sources,
                                .contested = &contested,
                                .rules = game.rules};
  return to_bytes(without_gil([&] { return render::territory_png(shown, size); }));
}

}  // namespace

void bind_expansion(nb::module_& module) {
  module.def("find_sources", find_sources);
  nb::class_<Game>(module, "Game")
      .def("__init__", make_game)
      .def("write_owners", write_owners)
      .def("write_rounds", write_rounds)
      .def("find_contested", find_contested)
      .def("draw", draw);
}

}  // namespace floodfront::python
