#include "io/rasters/costs_builder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace floodfront {
namespace {

template <class Cost>
bool holds_exactly(double value) {
  return value >= std::numeric_limits<Cost>::lowest() && value <= std::numeric_limits<Cost>::max() &&
         static_cast<double>(static_cast<Cost>(value)) == value;
}

template <class Cost>
bool append_if_exact(std::vector<Cost>& costs, std::span<const double> row) {
  if (!std::is_same_v<Cost, double> && !std::ranges::all_of(row, holds_exactly<Cost>)) return false;
  costs.insert(costs.end(), row.begin(), row.end());
  return true;
}

template <class Wider, class Cost>
CostCells widened(const std::vector<Cost>& costs) {
  return std::vector<Wider>(costs.begin(), costs.end());
}

}  // namespace

void CostsBuilder::add(const RasterRow& row) {
  std::visit([this](auto values) { add_values(values); }, row);
}

void CostsBuilder::add_reals(std::span<const double> row) { add_values(row); }

template <class Value>
void CostsBuilder::add_values(std::span<const Value> row) {
  if (row_.empty()) ground_.start(std::ssize(row));
  row_.resize(row.size());
  free_.resize(row.size());
  for (std::size_t x = 0; x < row.size(); ++x) {
    if constexpr (std::is_floating_point_v<Value>) {
      free_[x] = row[x] < std::numeric_limits<Value>::infinity();
    } else {
      free_[x] = std::int64_t{row[x]} != kNoData;
    }
    row_[x] = free_[x] != 0 ? static_cast<double>(row[x]) : 0;
  }
  ground_.add_row(free_);
  while (!std::visit([this](auto& costs) { return append_if_exact(costs, row_); }, costs_)) widen();
}

void CostsBuilder::widen() {
  if (const auto* bytes = std::get_if<std::vector<std::uint8_t>>(&costs_)) {
    costs_ = widened<std::uint16_t>(*bytes);
  } else if (const auto* shorts = std::get_if<std::vector<std::uint16_t>>(&costs_)) {
    costs_ = widened<float>(*shorts);
  } else {
    costs_ = widened<double>(std::get<std::vector<float>>(costs_));
  }
}

void CostsBuilder::finish(MapLayer& layer) && {
  layer.costs = std::move(costs_);
  layer.ground = ground_.finish();
}

}  // namespace floodfront
