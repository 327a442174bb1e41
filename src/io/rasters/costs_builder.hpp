// Rows of values become costs, in the narrowest type that holds them all exactly.
#pragma once

#include <span>
#include <vector>

#include "base/row_sink.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront {

class CostsBuilder {
 public:
  /// NoData, NaN and infinity are walls, and get the cost 0. Other values are kept, valid or not.
  void add(const RasterRow& row);
  void add_reals(std::span<const double> row);

  /// Sets the layer's costs and its ground.
  void finish(MapLayer& layer) &&;

 private:
  template <class Value>
  void add_values(std::span<const Value> row);
  void widen();

  CostCells costs_;
  GridBuilder ground_;
  std::vector<double> row_;
  std::vector<std::uint8_t> free_;
};

}  // namespace floodfront
