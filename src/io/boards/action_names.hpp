#pragma once

#include <array>
#include <string_view>

#include "floodfront/minesweeper.hpp"

namespace floodfront {

/// What every written plan calls a click.
[[nodiscard]] constexpr std::string_view name_of(Action action) {
  constexpr std::array<std::string_view, 3> kNames{"open", "flag", "chord"};
  return kNames.at(static_cast<std::size_t>(action));
}

}  // namespace floodfront
