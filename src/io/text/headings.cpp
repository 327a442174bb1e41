#include "io/text/headings.hpp"

#include <algorithm>

#include "io/text/words.hpp"

namespace floodfront {

Headings::Headings(const CsvReader& row) {
  // numpy.savetxt puts "# " before its header.
  for (std::size_t index = row.separator() == ' ' && row[0] == "#" ? 1 : 0; index < row.size(); ++index)
    names.push_back(lower_case(trimmed(row[index].substr(row[index].starts_with('#') ? 1 : 0))));
}

std::size_t Headings::find(std::initializer_list<std::string_view> choices) const {
  for (const std::string_view name : choices)
    if (const auto found = std::ranges::find(names, name); found != names.end()) return found - names.begin();
  return kAbsent;
}

std::size_t Headings::twin_of(std::size_t column) const {
  for (std::size_t later = column; column != kAbsent && ++later < names.size();)
    if (names[later] == names[column]) return later;
  return kAbsent;
}

}  // namespace floodfront
