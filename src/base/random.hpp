// Seeded random numbers that are the same on every platform, which <random>'s distributions are not.
#pragma once

#include <cstdint>

namespace floodfront {

/// SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  /// Exactly uniform in [0, count), for a count above 0.
  std::int64_t below(std::int64_t count) {
    const auto range = static_cast<std::uint64_t>(count);
    const std::uint64_t surplus = -range % range;  // 2^64 mod range: draws below it would favour low values
    std::uint64_t draw = bits();
    while (draw < surplus) draw = bits();
    return static_cast<std::int64_t>(draw % range);
  }

  /// Exactly uniform in [least, most].
  std::int64_t between(std::int64_t least, std::int64_t most) { return least + below(most - least + 1); }

  bool chance(double probability) { return static_cast<double>(bits() >> 11) * 0x1p-53 < probability; }

 private:
  std::uint64_t state_;
};

}  // namespace floodfront
