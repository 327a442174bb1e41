// Advice that names an argument, in the words of the front end.
#pragma once

#include <string>
#include <string_view>

namespace floodfront {

/// How a front end's users write a field of GameRecipe, with a value or without. Messages use it for advice.
using Spell = std::string (*)(std::string_view field, std::string_view value);

/// As in `free=0` and `coordinates="map"`.
[[nodiscard]] std::string spell_as_keyword(std::string_view field, std::string_view value);

}  // namespace floodfront
