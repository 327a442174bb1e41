#include "io/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <cmath>
#include <string>

#include "io/text/words.hpp"

namespace floodfront {

bool may_group_thousands(std::string_view number, char mark) {
  const std::size_t at = number.find(mark);
  if (at == std::string_view::npos || number.size() != at + 4) return false;
  const std::int64_t before = parse_integer(number.substr(0, at)).value_or(0);
  return before != 0 && before > -1000 && before < 1000;
}

std::optional<double> parse_real(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const char mark = text.find(',') == std::string_view::npos ? '.' : ',';
  double value = 0;
  const auto [end, failure] =
      fast_float::from_chars_advanced(text.data(), text.data() + text.size(), value,
                                      fast_float::parse_options(fast_float::chars_format::general, mark));
  return failure == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<double> parse_decimal(std::string_view text, char separator) {
  const std::optional<double> value = parse_real(text);
  return value && std::isfinite(*value) && (separator == ';' || !may_group_thousands(text, ','))
             ? value
             : std::nullopt;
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
