#include "io/boards/links/tatham.hpp"

#include <span>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "io/boards/links/sha1.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::string_view kDecimal = "0123456789";

/// "WxHnMINES" and other settings, then ":DESCRIPTION" or "#SEED".
struct GameId {
  BoardSize size{};
  bool lone_side = true;  // "9" is short for "9x9"
  std::optional<std::int64_t> mines{};
  std::optional<std::string_view> description{};  // nothing for a seed
};

std::optional<std::int64_t> take_number(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(kDecimal));
  text.remove_prefix(digits.size());
  return parse_integer(digits);
}

bool take_mark(std::string_view& text, std::string_view marks) {
  if (text.empty() || marks.find(text[0]) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

std::optional<GameId> split_id(std::string_view text) {
  if (!text.empty() && !is_digit(text[0])) text.remove_prefix(text.find('#') + 1);  // a link
  const std::optional<std::int64_t> width = take_number(text);
  if (!width) return std::nullopt;
  GameId id{.lone_side = !take_mark(text, "xX")};
  const std::optional<std::int64_t> height = id.lone_side ? width : take_number(text);
  if (!height) return std::nullopt;
  id.size = {*width, *height};
  if (take_mark(text, "nN")) id.mines = take_number(text);
  while (!text.empty() && is_letter_or_digit(text[0])) text.remove_prefix(1);
  if (take_mark(text, ":")) {
    id.description = text;
  } else if (!text.starts_with('#') && !text.starts_with("%23")) {
    return std::nullopt;
  }
  return id;
}

std::optional<Point> take_first_click(std::string_view& description, const Place& place) {
  if (description.find(',') == std::string_view::npos) return std::nullopt;
  const std::string_view whole = description;
  const std::optional<std::int64_t> x = take_number(description);
  const std::optional<std::int64_t> y = take_mark(description, ",") ? take_number(description) : std::nullopt;
  if (!x || !y || !take_mark(description, ","))
    throw Error(place, formatted("the game ID is {}: expected the first click as 'X,Y,', found {}",
                                 description.empty() ? "cut off" : "damaged", in_quotes(whole)));
  return Point{*x, *y};
}

/// XORs `target` with SHA-1(key "0"), SHA-1(key "1") and so on, joined.
void apply_mask(std::span<const std::uint8_t> key, std::span<std::uint8_t> target) {
  Sha1 hash;
  for (const std::uint8_t byte : key) hash.add(byte);
  Sha1::Digest mask{};
  for (std::size_t i = 0; i < target.size(); ++i) {
    if (i % mask.size() == 0) mask = hash.digest_with(std::to_string(i / mask.size()));
    target[i] ^= mask[i % mask.size()];
  }
}

/// Each half of the bitmap masks the other, so that no part of an ID gives its mines away.
void unmask(std::span<std::uint8_t> bitmap, std::int64_t cells) {
  const std::span first = bitmap.first(bitmap.size() / 2);
  const std::span second = bitmap.subspan(first.size());
  const std::uint8_t past_cells = low_bits(8 * std::ssize(bitmap) - cells);
  const std::uint8_t stray = bitmap.back() & past_cells;  // never masked, and a fault that must stay visible
  apply_mask(first, second);
  bitmap.back() = (bitmap.back() & ~past_cells) | stray;
  apply_mask(second, first);
}

Board read_bitmap(BoardSize size, std::string_view text, const Place& place) {
  const bool masked = take_mark(text, "mM");
  if (!masked) take_mark(text, "uU");
  const std::vector<std::uint8_t> digits = digits_of_bitmap(size, text, 4, "game ID", place);
  std::vector<std::uint8_t> bitmap((digits.size() + 1) / 2);
  for (std::size_t i = 0; i < digits.size(); ++i) bitmap[i / 2] |= digits[i] << (i % 2 == 0 ? 4 : 0);
  if (masked) unmask(bitmap, size.width * size.height);
  return board_of_bitmap(size, bitmap, 8, place);
}

}  // namespace

bool looks_like_tatham_id(std::string_view word) {
  const std::optional<GameId> id = split_id(word);
  if (!id) return false;
  if (!id->lone_side || id->mines) return !id->description || !id->description->empty();
  // A lone number before a colon is more often the time of day.
  const std::string_view text = id->description.value_or("");
  return text.size() >= 12 && text.find_first_not_of("0123456789abcdefmu,") == std::string_view::npos;
}

Board read_tatham_id(std::string_view word, const Place& place) {
  const std::optional<GameId> id = split_id(word);
  if (!id)
    throw Error(place, formatted("expected a game ID such as '3x3:0,0,u008', found {}", in_quotes(word)));
  std::string_view description = id->description.value_or("");
  if (!id->description || take_mark(description, "rR"))
    throw Error(place, formatted("this game ID holds {}, not a board: open a cell in Mines, then copy the ID "
                                 "from Game > Specific",
                                 id->description ? "a game before its first click" : "a random seed"));
  check_filled_size(id->size.width, id->size.height, place);
  // The game makes none smaller, and their few digits could be the start of a longer ID's first click.
  if (id->size.width * id->size.height < 9)
    throw Error(place, formatted("expected at least 9 cells in a game ID, found {}x{}", id->size.width,
                                 id->size.height));

  const std::optional<Point> click = take_first_click(description, place);
  Board board = read_bitmap(id->size, description, place);
  if (id->mines) check_mine_count(board, *id->mines, place);
  if (click && (!board.mines.contains(click->x, click->y) || board.mines.get(click->x, click->y)))
    throw Error(place, formatted("the game ID is damaged: its first click, x={}, y={}, is not on a safe cell",
                                 click->x, click->y));
  return board;
}

Layout read_tatham_save(Input& input) {
  Lines lines(input);
  std::string size;
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    // "KEY     :LENGTH:VALUE"
    const std::size_t colon = line->find(':');
    const std::string_view key = trimmed(line->substr(0, colon));
    if (key != "GAME" && key != "PARAMS" && key != "CPARAMS" && key != "DESC") continue;
    std::string_view value = trimmed(line->substr(colon + 1));
    const std::optional<std::int64_t> length = take_number(value);
    if (!take_mark(value, ":") || length != std::ssize(value))
      throw Error(
          lines.place_of(*line),
          formatted("the {} line is cut off or damaged: its value does not have the stated length", key));
    if (key == "GAME" && value != "Mines") lines.refuse(value, "a game of Mines");
    // PARAMS, which comes first, is for the next game, and both may keep the mines of an earlier one.
    if (key.ends_with("PARAMS")) size = value.substr(0, value.find_first_not_of("0123456789x"));
    if (key == "DESC") return {read_tatham_id(formatted("{}:{}", size, value), lines.place_of(value))};
  }
  throw Error(lines.end_place(), "the file is cut off: expected a DESC line, found its end");
}

}  // namespace floodfront
