#include "io/text/lengths.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct LengthUnit {
  std::string_view name;
  double picometres;  // whole numbers, so that most ratios are exact
  std::string_view other_names;
};

// ImageJ writes a sign outside ASCII as an escape, and wrote it in Latin-1 before that.
constexpr auto kLengthUnits = std::to_array<LengthUnit>({
    {"pm", 1, "picometre picometer"},
    {"angstrom", 1e2, "\u00C5 \u212B \\u00c5 \\u212b &#197;"},
    {"nm", 1e3, "nanometre nanometer"},
    {"um", 1e6, "\u00B5m \u03BCm \\u00b5m \\u03bcm \xB5m micron micrometre micrometer"},
    {"mm", 1e9, "millimetre millimeter"},
    {"cm", 1e10, "centimetre centimeter"},
    {"m", 1e12, "metre meter"},
    {"km", 1e15, "kilometre kilometer"},
    {"in", 254e8, "inch inches"},
    {"ft", 3048e8, "foot feet"},
    {"us-ft", 1200e12 / 3937, ""},
    {"mi", 1609344e9, "mile"},
    {"nmi", 1852e12, ""},
    {kPixelUnit, 0, "pixel cell voxel"},
});

double picometres_in(std::string_view unit) {
  const auto found = std::ranges::find(kLengthUnits, unit, &LengthUnit::name);
  return found == kLengthUnits.end() ? 0 : found->picometres;
}

}  // namespace

std::optional<Length> parse_length(std::string_view text, char separator) {
  if (means_no_limit(text)) return Length{std::numeric_limits<double>::infinity()};
  const std::size_t digits = text.find_last_of("0123456789.") + 1;
  const std::optional<double> value = parse_decimal(text.substr(0, digits), separator);
  if (!value || *value < 0) return std::nullopt;
  return Length{*value, unit_called(trimmed(text.substr(digits)))};
}

std::string unit_called(std::string_view name) {
  // NM is the nautical mile and Mm the megametre, so these two keep their case, and are unknown.
  if (name == "NM" || name == "Mm") return std::string(name);
  const std::string lower = lower_case(name);
  for (const LengthUnit& unit : kLengthUnits) {
    if (lower == unit.name) return std::string(unit.name);
    for (const std::string_view other : split_words(unit.other_names, unit.other_names.size()))
      if (lower == other || lower == std::string(other) + 's') return std::string(unit.name);
  }
  return std::string(name);
}

std::optional<double> converted(const Length& length, std::string_view unit) {
  if (length.unit == unit) return length.value;
  const double from = picometres_in(length.unit);
  const double to = picometres_in(unit);
  if (from == 0 || to == 0) return std::nullopt;
  return from > to ? length.value * (from / to) : length.value / (to / from);
}

}  // namespace floodfront
