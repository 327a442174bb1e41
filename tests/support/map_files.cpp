#include "support/map_files.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>
#include <vector>

#include "io/rasters/costs_builder.hpp"
#include "io/rasters/ground_builder.hpp"
#include "io/rasters/label_runs.hpp"

namespace floodfront::test {
namespace {

using Values = std::vector<std::int64_t>;

void require(bool holds) {
  if (!holds) std::abort();
}

template <class IsFree>
void check_ground(const BitGrid& ground, const Values& values, IsFree is_free) {
  require(ground.cells() == std::ssize(values));
  for (std::int64_t at = 0; at < ground.cells(); ++at)
    require(ground.get(at % ground.width(), at / ground.width()) == is_free(values[at]));
}

void check_mask(GroundBuilder mask, const Values& values) {
  const auto is_free = [](std::int64_t value) { return value != 0 && value != kNoData; };
  std::set<std::int64_t> others;
  for (const std::int64_t value : values)
    if (is_free(value)) others.insert(value);
  try {
    check_ground(std::move(mask).finish(), values, is_free);
    require(others.size() <= 1);
  } catch (const Error&) {
    require(others.size() > 1);
  }
}

void check_sources(SourcesBuilder sources, Values values) {
  const std::int64_t width = sources.width();
  Values painted(values.size());
  for (const Source& source : std::move(sources).finish())
    std::fill_n(painted.begin() + source.y * width + source.x, source.length, source.label);
  std::ranges::replace(values, kNoData, 0);
  require(painted == values);
}

}  // namespace

void fuzz_raster(const std::uint8_t* data, std::size_t size,
                 const std::function<void(Input&, const TakeRow&)>& read) {
  Input input = Input::of("fuzz", {reinterpret_cast<const char*>(data), size});
  GroundBuilder mask("fuzz", {});
  GroundBuilder listed("fuzz", ValueSet{{kNoData, 0}, {200, 70000}});
  SourcesBuilder sources("fuzz");
  Values values;
  std::size_t width = 0;
  try {
    read(input, [&](const RasterRow& row) {
      const std::size_t cells = std::visit([](auto all) { return all.size(); }, row);
      require(cells > 0 && (values.empty() || cells == width));
      width = cells;
      if (values.size() + cells > 1'000'000) throw Error("enough");
      std::visit([&](auto all) { values.insert(values.end(), all.begin(), all.end()); }, row);
      mask.add(row);
      listed.add(row);
      std::visit([&](auto labels) { sources.add(labels); }, row);
    });
  } catch (const Error&) {
    return;
  }
  require(!values.empty());
  check_mask(std::move(mask), values);
  check_ground(std::move(listed).finish(), values, [](std::int64_t value) {
    return value != kNoData && (value <= 0 || (value >= 200 && value <= 70000));
  });
  check_sources(std::move(sources), values);
}

void fuzz_costs(const std::uint8_t* data, std::size_t size,
                const std::function<void(Input&, const RasterRequest&)>& read) {
  Input input = Input::of("fuzz", {reinterpret_cast<const char*>(data), size});
  CostsBuilder costs;
  StackShape stack;
  std::vector<double> values;
  std::int64_t rows = 0;
  const auto note = [&]<class Value>(std::span<const Value> row) {
    require(!row.empty() && values.size() == rows++ * row.size());
    if (values.size() + row.size() > 1'000'000) throw Error("enough");
    for (const Value value : row) {
      const bool missing = std::is_same_v<Value, std::int64_t> && static_cast<std::int64_t>(value) == kNoData;
      values.push_back(missing ? NAN : static_cast<double>(value));
    }
  };
  const auto take = [&](const RasterRow& row) {
    std::visit(note, row);
    costs.add(row);
  };
  const auto take_reals = [&](std::span<const double> row) {
    note(row);
    costs.add_reals(row);
  };
  try {
    read(input, {take, take_reals, &stack});
  } catch (const Error&) {
    return;
  }
  require(rows > 0 && (stack.height == 0 || rows == stack.height * stack.planes()));
  MapLayer layer;
  std::move(costs).finish(layer);
  const BitGrid& ground = layer.ground.value();
  require(ground.cells() == std::ssize(values));
  const auto check = [&](const auto& kept) {
    for (std::int64_t at = 0; at < ground.cells(); ++at) {
      const bool free = !std::isnan(values[at]) && values[at] != INFINITY;
      require(ground.get(at % ground.width(), at / ground.width()) == free &&
              kept[at] == (free ? values[at] : 0));
    }
  };
  std::visit(check, layer.costs.value());
}

void check_table(const Table& table, TableUse use) {
  const std::size_t rows = table.rows.size();
  require(rows > 0 && table.zs.size() == (use.has_z ? rows : 0));
  for (const std::size_t length : {table.names.size(), table.distances.size()})
    require(length == 0 || (use.grows && length == rows));
  for (const TableRow& row : table.rows) {
    require(std::isfinite(row.position.x) && std::isfinite(row.position.y));
    require(row.speed.value_or(0) >= 0 && row.limit.value_or(0) >= 0);
    require((row.player == 0) == (table.rows[0].player == 0));
  }
  for (const double z : table.zs) require(std::isfinite(z));
  for (const std::optional<Length>& distance : table.distances) require(!distance || distance->value >= 0);
}

}  // namespace floodfront::test
