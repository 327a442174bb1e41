#include "io/text/numbers.hpp"

#include <clocale>
#include <cmath>
#include <cstdlib>
#include <string>

#include "io/text/words.hpp"

namespace floodfront {

bool may_group_thousands(std::string_view number, char mark) {
  const std::size_t at = number.find(mark);
  if (at == std::string_view::npos || number.size() != at + 4) return false;
  const std::int64_t before = parse_integer(number.substr(0, at)).value_or(0);
  return before != 0 && before > -1000 && before < 1000;
}

double strtod_with_point(const char* text, char** end) {
  static const auto plain = newlocale(LC_ALL_MASK, "C", nullptr);
  const auto before = uselocale(plain);
  const double value = std::strtod(text, end);
  uselocale(before);
  return value;
}

std::optional<double> parse_decimal(std::string_view text, char separator) {
  if (const std::optional<std::int64_t> whole = parse_integer(text)) return static_cast<double>(*whole);
  if (text.empty() || text.find_first_not_of("0123456789+-.,eE") != std::string_view::npos)
    return std::nullopt;
  std::string number(text);
  if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
    if (separator != ';' && may_group_thousands(text, ',')) return std::nullopt;
    number[comma] = '.';
  }
  char* end = nullptr;
  const double value = strtod_with_point(number.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<std::int64_t> parse_whole(std::string_view text, char separator) {
  if (const std::optional<std::int64_t> whole = parse_integer(text)) return whole;
  const std::optional<double> value = parse_decimal(text, separator);
  if (!value || std::abs(*value) >= 0x1p63 || *value != std::floor(*value)) return std::nullopt;
  return static_cast<std::int64_t>(*value);
}

bool means_missing(std::string_view text) {
  const std::string word = lower_case(text);
  return word.empty() || word == "na" || word == "n/a" || word == "#n/a" || word == "nan" || word == "null";
}

bool means_no_limit(std::string_view text) {
  const std::string word = lower_case(text);
  return word == "none" || word == "inf" || word == "infinity";
}

}  // namespace floodfront
