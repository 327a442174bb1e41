#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace floodfront {

/// The values from `least` to `most`, both included.
struct ValueRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// The values of a map that are free.
using ValueSet = std::vector<ValueRange>;

/// Reads a list such as "0", "250-255" or "-5--1,7". Throws Error for anything else.
[[nodiscard]] ValueSet parse_value_set(std::string_view text);

}  // namespace floodfront
