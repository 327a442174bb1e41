#include "io/boards/replays/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::int64_t kYear5000 = 95'617'584'000;  // in Unix time

}  // namespace

std::optional<std::string> date_of(const DateParts& parts) {
  const auto [year, month, day, hour, minute, second] = parts;
  if (year < 1970 || year > 9999 || month > 12 || day > 31 || hour > 23 || minute > 59 || second > 60)
    return std::nullopt;
  if (!(std::chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day)).ok())
    return std::nullopt;
  return formatted("{}-{:02}-{:02}T{:02}:{:02}:{:02}", year, month, day, hour, minute, second);
}

std::optional<std::string> date_of_unix_time(std::int64_t seconds) {
  if (seconds <= 0 || seconds >= kYear5000) return std::nullopt;
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(seconds / 86400))};
  return date_of({int{date.year()}, unsigned{date.month()}, unsigned{date.day()}, seconds / 3600 % 24,
                  seconds / 60 % 60, seconds % 60});
}

std::optional<std::string> parse_date(std::string_view text) {
  if (std::optional<std::int64_t> ticks = parse_integer(text)) {
    while (*ticks >= kYear5000) *ticks /= 1000;
    return date_of_unix_time(*ticks);
  }
  const bool day_first = text.find('.') <= 2;
  std::array<std::int64_t, 6> numbers{};
  for (std::int64_t& number : numbers) {
    const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
    number = parse_integer(text.substr(0, digits)).value_or(0);
    text.remove_prefix(std::min(digits + 1, text.size()));
  }
  if (day_first) std::swap(numbers[0], numbers[2]);
  return date_of({numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]});
}

}  // namespace floodfront
