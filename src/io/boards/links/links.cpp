#include "io/boards/links/links.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/boards/links/pttacg.hpp"
#include "io/boards/links/tatham.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::string_view kEscapedAmpersand = "&amp;";

/// Everything past ASCII ends a word, which takes care of curly quotes, wide blanks and ellipses.
bool ends_word(char letter) {
  if (is_letter_or_digit(letter)) return false;
  const auto code = static_cast<unsigned char>(letter);
  return code <= ' ' || code >= 0x80 ||
         std::string_view(",;|\"'`*<>()[]{}").find(letter) != std::string_view::npos;
}

std::size_t word_end(std::string_view text, std::size_t from) {
  std::size_t end = from;
  while (end < text.size() && (!ends_word(text[end]) || text.substr(0, end + 1).ends_with(kEscapedAmpersand)))
    ++end;
  return end;
}

/// The word that starts `text`. In "9x9:4,4,m..." the commas of the first click do not end it.
std::string_view first_word(std::string_view text) {
  const std::string_view word = text.substr(0, word_end(text, 0));
  const std::size_t colon = word.find_last_not_of("0123456789");
  if (colon == std::string_view::npos || word[colon] != ':') return word;
  std::size_t end = word.size();
  for (int commas = 0; commas < 2 && text.substr(end).starts_with(','); ++commas)
    end = word_end(text, end + 1);
  return looks_like_tatham_id(text.substr(0, end)) ? text.substr(0, end) : word;
}

bool is_online_game(std::string_view word) {
  return lower_case(word).find("minesweeper.online/") != std::string::npos;
}

}  // namespace

std::vector<std::string_view> find_links(std::string_view text, std::size_t most) {
  // Every text grid passes through here on its way to being recognised, and should not wait.
  const auto occurs = [text](char mark) { return text.find(mark) != std::string_view::npos; };
  if (std::ranges::none_of(std::string_view("=:#/"), occurs)) return {};

  std::vector<std::string_view> links;
  std::string_view online_game;
  while (!text.empty() && links.size() < most) {
    std::string_view word = first_word(text);
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.ends_with('.') && !word.ends_with("..")) word.remove_suffix(1);  // a sentence's full stop
    if (looks_like_pttacg(word) || looks_like_tatham_id(word)) {
      links.push_back(word);
    } else if (is_online_game(word)) {
      online_game = word;
    }
  }
  if (links.empty() && !online_game.empty()) links.push_back(online_game);
  return links;
}

void refuse_other_link(std::string_view text, const Place& place) {
  if ((!text.starts_with("http://") && !text.starts_with("https://")) || is_board_link(text)) return;
  throw Error(place, formatted("expected a link with 'b=' and '&m=' or a game ID, found {}; for a replay on "
                               "a site, download the file first",
                               in_quotes(text)));
}

Board read_link(std::string_view link, const Place& place) {
  if (looks_like_pttacg(link)) return read_pttacg(link, place);
  if (looks_like_tatham_id(link)) return read_tatham_id(link, place);
  throw Error(
      place,
      "a minesweeper.online link holds no board, only a game's number on that site; open the game "
      "there, turn it into a PTTACG link with LlamaSweeper's bookmarklet (llamasweeper.com), and pass "
      "that link instead");
}

}  // namespace floodfront
