#pragma once

#include "base/bits.hpp"

namespace floodfront::chords {

/// Counts a handful of set bits. Outside the vector kernels, std::popcount can be a library call.
constexpr int count_few(Word bits) {
  int total = 0;
  for (; bits != 0; bits &= bits - 1) ++total;
  return total;
}

}  // namespace floodfront::chords
