#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "binding.hpp"
#include "chunk_flood.hpp"

namespace floodfront::python {
namespace {

/// Rows of distance, owner, x and y.
using Arrivals = Array<const std::uint64_t, nb::shape<-1, 4>>;
static_assert(sizeof(Arrival) == 4 * sizeof(std::uint64_t));

std::span<const Arrival> span_of(const Arrivals& arrivals) {
  return {reinterpret_cast<const Arrival*>(arrivals.data()), arrivals.shape(0)};
}

nb::object array_of(std::vector<Arrival> arrivals) {
  const std::size_t count = arrivals.size();
  return to_numpy<std::uint64_t>(std::move(arrivals), {count, 4});
}

nb::tuple flood(const PackedRows& open, std::int64_t width, const Arrivals& arrivals, int neighbours,
                std::uint64_t limit, const std::optional<Array<std::uint64_t, nb::ndim<2>>>& owners) {
  const std::span<std::uint64_t> written =
      owners ? std::span(owners->data(), owners->size()) : std::span<std::uint64_t>();
  if (owners && written.size() != open.shape(0) * width) throw Error("the owners do not fit their chunk");
  const std::span<const Arrival> given = span_of(arrivals);
  Flood result = without_gil([&] {
    return flood_chunk(grid_of(open, width), {given.begin(), given.end()},
                       static_cast<Neighbours>(neighbours), limit, written);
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
