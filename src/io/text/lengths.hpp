// Lengths as people write them: 15, 5um, 2.5 km.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace floodfront {

struct Length {
  double value = 0;    ///< 0 or more; infinite for a word such as "none"
  std::string unit{};  ///< as `unit_called` gives it; empty for a bare number
};

inline constexpr std::string_view kPixelUnit = "px";

/// Nothing for a negative number or other text. `separator` is that of its table, as for `parse_decimal`.
[[nodiscard]] std::optional<Length> parse_length(std::string_view text, char separator = ',');

/// The short ASCII name of a unit, such as "um" for "microns". An unknown unit keeps its name.
[[nodiscard]] std::string unit_called(std::string_view name);

/// The length in another unit, or nothing if the two differ and one has no known size.
[[nodiscard]] std::optional<double> converted(const Length& length, std::string_view unit);

}  // namespace floodfront
