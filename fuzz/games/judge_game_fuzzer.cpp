// Any text gives a game or an Error with a place. The fast path agrees with the slow one, and whatever the
// strict reader takes means the same to the lenient one.
#include <cstdlib>
#include <optional>
#include <string>

#include "io/games/judge_game.hpp"

namespace floodfront {
namespace {

std::optional<Game> game_in(std::string_view text, bool strict) {
  Input input = Input::of("fuzz", text);
  try {
    return read_judge_game(input, {.strict = strict, .execution = {.threads = 1}});
  } catch (const Error& error) {
    if (error.place().line < 1 || error.place().column < 1) std::abort();
    return std::nullopt;
  }
}

bool same(const std::optional<Game>& a, const std::optional<Game>& b) {
  if (!a || !b) return !a && !b;
  return a->ground == b->ground && a->players == b->players && a->sources == b->sources;
}

void check(std::string_view text) {
  const std::optional<Game> game = game_in(text, false);
  if (game) static_cast<void>(expand(*game, {}, {.threads = 1}));  // The engine must not refuse it.
  if (const std::optional<Game> strict = game_in(text, true); strict && !same(strict, game)) std::abort();
  if (text.find_first_not_of(".#0123456789 \n") != std::string_view::npos) return;
  std::string indented;
  for (const char byte : text) indented += byte == '\n' ? "\n\t" : std::string(1, byte);
  if (!same(game, game_in(indented, false))) std::abort();
}

}  // namespace
}  // namespace floodfront

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  floodfront::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
