#include "cli/show_recognition.hpp"

#include <algorithm>

#include "io/boards/read_boards.hpp"
#include "io/rasters/read_map.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

/// A game starts with a line of three numbers. So can a board with spaces between its cells, but then
/// they are 0 and 1 and the next row is as long, or they count mines and the next row has one.
bool starts_like_judge_game(Input& input) {
  constexpr std::size_t kEnough = 4096;
  Input start = Input::of(input.name(), input.peek_text(kEnough));
  Lines lines(start);
  const std::vector<std::string_view> header = split_words(lines.next_filled().value_or(""), kEnough);
  if (header.size() < 3 ||
      !std::ranges::all_of(header, [](auto word) { return parse_integer(word).has_value(); }))
    return false;
  const bool binary = std::ranges::all_of(header, [](auto word) { return word == "0" || word == "1"; });
  const std::string_view next = lines.next_filled().value_or("");
  return binary ? split_words(next, 2).size() == 1 : next.find_first_of("*xXmM") == std::string_view::npos;
}

}  // namespace

bool is_for_expand(Input& input) {
  return starts_like_map(input) ||
         (detect_board_format(input) == BoardFormat::kText && starts_like_judge_game(input));
}

}  // namespace floodfront::cli
