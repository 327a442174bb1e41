// When a game was played, as "2024-08-24T16:38:59". What is no date gives nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace floodfront {

struct DateParts {
  std::int64_t year = 0;
  std::int64_t month = 0;
  std::int64_t day = 0;
  std::int64_t hour = 0;
  std::int64_t minute = 0;
  std::int64_t second = 0;
};

[[nodiscard]] std::optional<std::string> date_of(const DateParts& parts);

/// In UTC.
[[nodiscard]] std::optional<std::string> date_of_unix_time(std::int64_t seconds);

/// From the year first, as in "2021-10-16 16:06:24", Arbiter's "24.8.2024.16:38:59:6687", or Unix time in
/// seconds, milliseconds or microseconds. A date such as 01/02/2024 is not guessed at.
[[nodiscard]] std::optional<std::string> parse_date(std::string_view text);

}  // namespace floodfront
