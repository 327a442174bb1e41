// One self-contained HTML page that plays a board or a game back. Its code is in viewer/.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "jobs/play_game.hpp"
#include "jobs/review/review_game.hpp"
#include "render/minefield.hpp"

namespace floodfront::render {

/// What a phone's browser can still hold in one canvas and scrub through.
inline constexpr std::int64_t kMaxPageCells = std::int64_t{1} << 22;
inline constexpr std::int64_t kMaxPageSide = 16384;

/// Throws Error, with a pointer to PNG, if the grid is too large for a page.
void check_page_size(const BitGrid& grid);

/// Which of its input's boards or games a page shows, from 1.
struct PageCase {
  std::int64_t number = 1;
  std::int64_t count = 1;
};

// A page holds facts and no wording. To choose its language, theme or embedded form, change the attributes
// of its `<html lang="en">`, as docs/show.md says.

/// `name` is the page's title, and may be any bytes. Without one, the page is called after its game.
[[nodiscard]] std::string board_page(const ShownBoard& shown, std::string_view name, PageCase which = {});

/// `replay` is the one that was reviewed, and gives the pointer.
[[nodiscard]] std::string review_page(const ReviewedGame& game, const Replay& replay, std::string_view name,
                                      PageCase which = {});

/// Needs the rounds, and shows a contested cell from the round that they give for it.
[[nodiscard]] std::string territory_page(const PlayedGame& shown, std::string_view name);

/// viewer/index.html with its style and scripts, before and after the data. Made by viewer/embed.cmake.
extern const std::string_view kViewerHead;
extern const std::string_view kViewerTail;

}  // namespace floodfront::render
