// Mines, from Simon Tatham's puzzle collection: game IDs such as "9x8n12:0,0,mb6185d81149ac61484", alone
// or after the '#' of a link, and saved games.
#pragma once

#include <string_view>

#include "io/boards/layout.hpp"
#include "io/input.hpp"

namespace floodfront {

inline constexpr std::string_view kTathamSaveMagic = "SAVEFILE:";

/// Whether `word` starts as a game ID does. It may still be damaged, or hold no layout.
[[nodiscard]] bool looks_like_tatham_id(std::string_view word);

/// Throws Error, at `place`, for an ID that is cut off or damaged, or that holds no layout.
[[nodiscard]] Board read_tatham_id(std::string_view word, const Place& place = {});

[[nodiscard]] Layout read_tatham_save(Input& input);

}  // namespace floodfront
