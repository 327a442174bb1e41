#pragma once

#include "base/bits.hpp"
#include "floodfront/growth.hpp"

namespace floodfront::expansion {

/// Which of the 64 costs from `first` on are from `least` to `most`. A NaN is not, nor is a place past the
/// end.
[[nodiscard]] Word costs_within(const Costs& costs, std::size_t first, double least, double most);

}  // namespace floodfront::expansion
