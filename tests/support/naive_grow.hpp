// The rules of `grow`, written the plain way: every source for each cell, or Dijkstra's search. It shares
// with the engines only the size of their units, and checks those against real numbers.
#pragma once

#include <vector>

#include "floodfront/growth.hpp"

namespace floodfront::test {

struct NaiveGrowth {
  std::vector<Label> owners;
  std::vector<double> distances;
  std::vector<double> real_distances;  ///< to the nearest source, without rounding and whatever the reach
  BitGrid contested;
  Outcome outcome;
};

[[nodiscard]] NaiveGrowth naive_grow(const Growth& growth);

}  // namespace floodfront::test
