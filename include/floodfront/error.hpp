#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace floodfront {

/// Where in an input something is wrong. Text has a line and a column, counted from 1 (0 if
/// unknown); binary data has a byte offset, counted from 0.
struct Place {
  std::string file{};
  std::int64_t line = 0;
  std::int64_t column = 0;
  std::optional<std::int64_t> byte{};
};

/// The one error that floodfront throws, for bad arguments, bad input and failed writes.
/// `what()` reads `file:line:column: cause`, with as much of the place as is known.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  Error(Place place, const std::string& cause);

  [[nodiscard]] const Place& place() const noexcept { return place_; }
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }

 private:
  Place place_;
  std::string cause_;
};

}  // namespace floodfront
