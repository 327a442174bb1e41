#include "cli/options/random_options.hpp"

#include <limits>
#include <random>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/text/words.hpp"
#include "minesweeper/sampling/recipe.hpp"

namespace floodfront::cli {
namespace {

/// The numbers between the separators, or none if anything else is there.
std::vector<std::int64_t> numbers_in(std::string_view text, char separator) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view item : list_items(text, separator)) {
    const std::optional<std::int64_t> number = parse_integer(item);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

void take_board(const std::string& value, RandomBoards& boards) {
  std::string size = lower_case(value);
  if (size == "beginner") size = "9x9x10";
  if (size == "intermediate") size = "16x16x40";
  if (size == "expert") size = "30x16x99";
  const std::vector<std::int64_t> numbers = numbers_in(size, 'x');
  if (numbers.size() != 3)
    throw Error(formatted("expected beginner, intermediate, expert or WIDTHxHEIGHTxMINES, found {}",
                          in_quotes(value)));
  boards.width = numbers[0];
  boards.height = numbers[1];
  boards.mines = numbers[2];
}

void take_first_click(const std::string& value, RandomBoards& boards) {
  const std::string text = lower_case(value);
  if (text == "none") return;
  const std::size_t colon = text.find(':');
  const std::string rule = text.substr(0, colon);
  const std::vector<std::int64_t> cell = numbers_in(text.substr(colon + 1), ',');
  if ((rule != "safe" && rule != "opening") || cell.size() != 2)
    throw Error(formatted("expected none, safe:X,Y or opening:X,Y, found {}", in_quotes(value)));
  boards.first_click = rule == "safe" ? FirstClick::kSafe : FirstClick::kOpening;
  boards.first_cell = {.x = cell[0], .y = cell[1]};
}

/// Below 2^53, so that it survives JSON readers that know only doubles.
std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(device);
}

}  // namespace

std::vector<Option> RandomOptions::declare() {
  return {
      {"--board", "BOARD",
       "beginner (9x9x10), intermediate (16x16x40), expert (30x16x99, the default)\n"
       "or WIDTHxHEIGHTxMINES. Rankings use 8x8x10 for beginner",
       [this](const std::string& value) { take_board(value, boards); }},
      {"--first-click", "RULE",
       "none (the default), safe:X,Y (that cell is no mine) or opening:X,Y (it is\n"
       "a zero). The top left cell is 0,0",
       [this](const std::string& value) { take_first_click(value, boards); }},
      integer_option("--seed", seed, 0, std::numeric_limits<std::int64_t>::max(),
                     "The same seed gives the same boards (default: a new one, which is reported)"),
      integer_option("--start", start, 0, kMaxBoards - 1, "Begin at board number N of the seed (default: 0)"),
  };
}

void RandomOptions::settle() {
  boards.seed = seed ? *seed : fresh_seed();
  static_cast<void>(Recipe(boards));
}

void RandomOptions::announce_drawn_seed() const {
  if (!seed) print_message(formatted("floodfront: using --seed {}\n", boards.seed));
}

std::string size_name(const RandomBoards& boards) {
  return formatted("{}x{}x{}", boards.width, boards.height, boards.mines);
}

std::string first_click_name(const RandomBoards& boards) {
  if (boards.first_click == FirstClick::kNone) return "none";
  return formatted("{}:{},{}", boards.first_click == FirstClick::kSafe ? "safe" : "opening",
                   boards.first_cell.x, boards.first_cell.y);
}

}  // namespace floodfront::cli
