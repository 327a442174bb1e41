#include "formats/maps/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "formats/lines.hpp"
#include "formats/maps/value_set.hpp"
#include "grid/text.hpp"

namespace floodfront {

bool may_group_thousands(std::string_view number, char mark) {
  const std::size_t at = number.find(mark);
  if (at == std::string_view::npos || number.size() != at + 4) return false;
  const std::int64_t before = parse_integer(number.substr(0, at)).value_or(0);
  return before != 0 && before > -1000 && before < 1000;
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
  const double value = std::strtod(number.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<std::int64_t> parse_whole(std::string_view text, char separator) {
  if (const std::optional<std::int64_t> whole = parse_integer(text)) return whole;
  const std::optional<double> value = parse_decimal(text, separator);
  if (!value || std::abs(*value) >= 0x1p63 || *value != std::floor(*value)) return std::nullopt;
  return static_cast<std::int64_t>(*value);
}

bool means_no_limit(std::string_view text) {
  const std::string word = lower_case(text);
  return word == "none" || word == "inf" || word == "infinity";
}

std::vector<std::string_view> list_items(std::string_view text) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(',', start), text.size());
    items.push_back(trimmed(text.substr(start, end - start)));
  }
  return items;
}

ValueSet parse_value_set(std::string_view text) {
  ValueSet values;
  for (const std::string_view item : list_items(text)) {
    const std::size_t dash = item.find('-', 1);
    const std::optional<std::int64_t> least = parse_whole(trimmed(item.substr(0, dash)));
    const std::optional<std::int64_t> most =
        dash == std::string_view::npos ? least : parse_whole(trimmed(item.substr(dash + 1)));
    if (!least || !most || *least > *most)
      throw Error(formatted("expected whole numbers or rising ranges, such as 0 or 1,250-255, found {}",
                            in_quotes(text)));
    values.push_back({*least, *most});
  }
  return values;
}

}  // namespace floodfront
