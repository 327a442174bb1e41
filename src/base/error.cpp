#include "floodfront/error.hpp"

#include <utility>

#include "base/text.hpp"

namespace floodfront {
namespace {

std::string located(const Place& place, const std::string& cause) {
  std::string where = printable(place.file);
  if (place.line > 0) where += formatted(":{}", place.line);
  if (place.line > 0 && place.column > 0) where += formatted(":{}", place.column);
  if (place.byte) where += formatted("{}byte {}", where.empty() ? "" : ": ", *place.byte);
  return where.empty() ? cause : where + ": " + cause;
}

}  // namespace

Error::Error(const std::string& cause) : Error(Place{}, cause) {}

Error::Error(Place place, const std::string& cause)
    : std::runtime_error(located(place, cause)), place_(std::move(place)), cause_(cause) {}

}  // namespace floodfront
