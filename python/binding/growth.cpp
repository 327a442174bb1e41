#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "base/text.hpp"
#include "binding.hpp"
#include "expansion/distance/gauge.hpp"
#include "jobs/growth/run_growth.hpp"
#include "render/pictures/picture.hpp"

namespace floodfront::python {
namespace {

using expansion::ByAxis;

/// Of one of the types of `Costs`.
using CostArray = Array<nb::ro>;

template <class... Values>
void view_costs(const CostArray& array, std::variant<std::monostate, std::span<const Values>...>& costs) {
  const auto view_as = [&]<class Value>(Value) {
    if (array.dtype() == nb::dtype<Value>())
      costs = std::span(static_cast<const Value*>(array.data()), array.size());
  };
  (view_as(Values{}), ...);
  if (costs.index() == 0) throw nb::type_error("the engine does not read costs of this type");
}

// Everything that goes by axis is in the order x, y, z.
class HeldGrowth {
 public:
  HeldGrowth(const ByAxis<std::int64_t>& size, const SourceRows& sources,
             const Array<const Label, nb::ndim<1>>& labels, const Array<const double, nb::ndim<1>>& reaches,
             const std::optional<PackedRows>& ground, std::optional<CostArray> costs,
             const ByAxis<double>& spacing, int neighbours, bool corners, int wrap, bool neutral,
             const std::optional<std::pair<ByAxis<std::int64_t>, double>>& whole)
      : costs_(std::move(costs)),
        growth_{.width = size[0],
                .height = size[1],
                .depth = size[2],
                .sources = sources_of(sources),
                .spacing = {spacing[0], spacing[1], spacing[2]},
                .neighbours = neighbours,
                .corners = corners,
                .wrap = static_cast<Wrap>(wrap),
                .ties = neutral ? Ties::kNeutral : Ties::kFirst} {
    for (std::size_t i = 0; i < labels.size(); ++i) growth_.growers.push_back({labels(i), reaches(i)});
    if (ground) growth_.ground = grid_of(*ground, size[0]);
    if (costs_) view_costs(*costs_, growth_.costs);
    std::optional<expansion::WholeMap> map;
    if (whole) map = {whole->first, whole->second};
    without_gil([&] { state_.emplace(growth_, map, interruptible(1)); });
  }

  nb::tuple owners(std::size_t bytes, int threads) {
    return with_unsigned(bytes, [&]<class Owner>(Owner) {
      const auto [values, array] = new_cells<Owner>();
      Outcome outcome = record({.owners = values, .contested = &contested_}, threads);
      return nb::make_tuple(array, to_numpy<std::int64_t>(std::move(outcome.cells), {growth_.growers.size()}),
                            outcome.unreached);
    });
  }

  nb::object distances(int threads) {
    const auto [values, array] = new_cells<double>();
    record({.distances = values}, threads);
    return array;
  }

  [[nodiscard]] nb::object contested() const { return unpack_grid(contested_); }

  [[nodiscard]] std::vector<expansion::Voxel> trace(const expansion::Voxel& cell) const {
    return without_gil([&] { return state_->trace(cell); });
  }

  [[nodiscard]] nb::bytes draw(const Array<Label, nb::ndim<2>>& owners, std::int64_t z, int size) const {
    const std::int64_t top = z * growth_.height;
    render::GrownPlane plane{.owners = {.width = growth_.width,
                                        .height = growth_.height,
                                        .values = std::span(owners.data(), owners.size())},
                             .sources = sources_in_rows(growth_.sources, top, growth_.height),
                             .contested = rows_of(contested_, top, growth_.height),
                             .wrap = growth_.wrap,
                             .caption = growth_.depth > 1 ? formatted("plane {}", z) : ""};
    if (!state_->survey().is_straight()) plane.ground = rows_of(state_->survey().free(), top, growth_.height);
    return to_bytes(without_gil([&] { return render::plane_png(plane, size); }));
  }

 private:
  template <class Value>
  [[nodiscard]] std::pair<std::span<Value>, nb::object> new_cells() const {
    const auto cells = static_cast<std::size_t>(state_->survey().cells());
    const std::shared_ptr<void> memory = zeroed_bytes(cells * sizeof(Value));
    const std::span values(static_cast<Value*>(memory.get()), cells);
    return {values, share_with_numpy(values.data(), {cells}, memory)};
  }

  Outcome record(const GrowthRecords& records, int threads) {
    return without_gil([&] { return state_->record(records, interruptible(threads)); });
  }

  std::optional<CostArray> costs_;
  Growth growth_;
  std::optional<expansion::GrowthState> state_;
  BitGrid contested_;
};

}  // namespace

void bind_growth(nb::module_& module) {
  nb::class_<HeldGrowth>(module, "HeldGrowth")
      .def(nb::init<const ByAxis<std::int64_t>&, const SourceRows&, const Array<const Label, nb::ndim<1>>&,
                    const Array<const double, nb::ndim<1>>&, const std::optional<PackedRows>&,
                    std::optional<CostArray>, const ByAxis<double>&, int, bool, int, bool,
                    const std::optional<std::pair<ByAxis<std::int64_t>, double>>&>(),
           nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(),
           nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none())
      .def("owners", &HeldGrowth::owners)
      .def("distances", &HeldGrowth::distances)
      .def("contested", &HeldGrowth::contested)
      .def("trace", &HeldGrowth::trace)
      .def("draw", &HeldGrowth::draw);
}

}  // namespace floodfront::python
