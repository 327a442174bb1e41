#include "jobs/growth/costs.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "base/text.hpp"

namespace floodfront {

void settle_costs(CostCells& costs, const BitGrid& ground, const StackShape& stack, const Place& place) {
  const auto settle = [&]<class Cost>(std::vector<Cost>& cells) {
    Cost least = 0;
    for_each_cell(ground, [&](std::int64_t x, std::int64_t y) {
      const Cost cost = cells[y * ground.width() + x];
      if (cost <= 0)
        throw Error(place,
                    formatted("expected a cost above 0, found {} at {}; for a wall, give it NoData or NaN",
                              +cost, stack.cell_name(x, y)));
      if (least == 0 || cost < least) least = cost;
    });
    std::ranges::replace_if(cells, [](Cost cost) { return cost <= 0; }, least == 0 ? Cost{1} : least);
  };
  std::visit(settle, costs);
}

}  // namespace floodfront
