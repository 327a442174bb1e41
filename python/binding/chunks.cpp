#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "binding.hpp"
#include "chunk_rims.hpp"
#include "expansion/request.hpp"

namespace floodfront::python {
namespace {

/// Rows of distance, owner, x and y.
using Arrivals = Array<const std::uint64_t, nb::shape<-1, 4>>;
static_assert(sizeof(WalkEnd) == 4 * sizeof(std::uint64_t));

std::span<const WalkEnd> span_of(const Arrivals& arrivals) {
  return {reinterpret_cast<const WalkEnd*>(arrivals.data()), arrivals.shape(0)};
}

nb::object array_of(std::vector<WalkEnd> arrivals) {
  const std::size_t count = arrivals.size();
  return to_numpy<std::uint64_t>(std::move(arrivals), {count, 4});
}

struct Flood {
  std::vector<WalkEnd> rim{};  // the best walk to each cell of the rim that was reached
  std::int64_t cells = 0;      // all that were reached
};

// Carries the walks on through the `open` cells. Those of distance 0 are sources, and need not be open.
// Unless `owners` is empty, writes each cell's owner to it.
Flood flood_chunk(BitGrid open, std::span<const WalkEnd> walks, Neighbours neighbours, std::int64_t limit,
                  std::span<std::uint64_t> owners) {
  // Owners have 64 bits, so the engine gets their ranks for labels.
  std::vector<std::uint64_t> ranked{0};
  for (const WalkEnd& end : walks)
    if (end.walk.owner != ranked.back()) ranked.push_back(end.walk.owner);
  std::ranges::sort(ranked);
  ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());

  Game game{.ground = std::move(open), .rules = {.neighbours = neighbours}};
  for (Label rank = 1; rank < ranked.size(); ++rank) game.players.push_back({.label = rank, .limit = limit});
  std::vector<expansion::Arrival> inward;
  for (const auto& [walk, cell] : walks) {
    if (walk.owner == 0 || !game.ground.contains(cell.x, cell.y)) throw Error("a walk is not in its chunk");
    const auto rank = static_cast<Label>(std::ranges::lower_bound(ranked, walk.owner) - ranked.begin());
    const auto x = static_cast<std::int32_t>(cell.x);
    const auto y = static_cast<std::int32_t>(cell.y);
    if (walk.distance == 0) {
      game.ground.set(x, y);
      game.sources.push_back({rank, x, y});
    } else {
      inward.push_back({static_cast<std::int64_t>(walk.distance), rank - 1, x, y});
    }
  }

  std::vector<expansion::Arrival> border;
  expansion::KernelProbe probe;
  const Outcome outcome = expansion::expand(
      game, {inward, &border}, owners.empty() ? Records{} : Records{.owners = owners}, {.threads = 1}, probe);
  for (std::uint64_t& owner : owners) owner = ranked[owner];
  Flood flood;
  for (const auto& [step, player, x, y] : border)
    flood.rim.push_back({{static_cast<std::uint64_t>(step), ranked[player + 1]}, {x, y}});
  for (const std::int64_t cells : outcome.cells) flood.cells += cells;
  return flood;
}

nb::tuple flood(const PackedRows& open, std::int64_t width, const Arrivals& arrivals, int neighbours,
                std::int64_t limit, const std::optional<Array<std::uint64_t, nb::ndim<2>>>& owners) {
  const std::span<std::uint64_t> written =
      owners ? std::span(owners->data(), owners->size()) : std::span<std::uint64_t>();
  if (owners && written.size() != open.shape(0) * width) throw Error("the owners do not fit their chunk");
  Flood result = without_gil([&] {
    return flood_chunk(grid_of(open, width), span_of(arrivals), static_cast<Neighbours>(neighbours), limit,
                       written);
  });
  return nb::make_tuple(array_of(std::move(result.rim)), result.cells);
}

void make_rims(Rims* place, const std::vector<std::int64_t>& widths, const std::vector<std::int64_t>& heights,
               int neighbours, int wrap, std::uint64_t limit) {
  new (place) Rims(widths, heights, {static_cast<Neighbours>(neighbours), static_cast<Wrap>(wrap)}, limit);
}

}  // namespace

void bind_chunks(nb::module_& module) {
  module.def("flood_chunk", flood, nb::arg("open"), nb::arg("width"), nb::arg("arrivals"),
             nb::arg("neighbours"), nb::arg("limit"), nb::arg("owners").noconvert().none());
  nb::class_<Rims>(module, "Rims")
      .def("__init__", make_rims)
      .def("add", [](Rims& rims, std::size_t chunk, const Arrivals& rim) { rims.add(chunk, span_of(rim)); })
      .def("take_waiting", &Rims::take_waiting)
      .def("take_news", [](Rims& rims, std::size_t chunk) { return array_of(rims.take_news(chunk)); })
      .def("entries", [](const Rims& rims, std::size_t chunk) { return array_of(rims.entries(chunk)); });
}

}  // namespace floodfront::python
