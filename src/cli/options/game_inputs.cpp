#include "cli/options/game_inputs.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

Position parse_point(std::string_view text) {
  if (const std::vector<std::string_view> items = list_items(text); items.size() == 2) {
    const std::optional<double> x = parse_decimal(items[0]);
    const std::optional<double> y = parse_decimal(items[1]);
    if (x && y) return {*x, *y};
  }
  throw Error(formatted("expected X,Y, such as 10,25, found {}", in_quotes(text)));
}

Option list_option(std::string name, std::vector<std::int64_t>& target, bool none_allowed, std::string help) {
  const auto take = [&target, none_allowed](std::string_view text) {
    for (const std::string_view item : list_items(text)) {
      target.push_back(none_allowed && means_no_limit(item)
                           ? kNoLimit
                           : integer_between(item, 0, kNoLimit, "a whole number"));
    }
  };
  return {std::move(name), "A,B,..", std::move(help), take};
}

std::string spell_as_flag(std::string_view field, std::string_view value) {
  if (field == "input") return "INPUT";
  return formatted("--{}{}{}", field == "points" ? "source" : field, value.empty() ? "" : " ", value);
}

std::vector<Option> map_options(GameRecipe& recipe) {
  return {
      text_option("--map", "FILE", recipe.map.path,
                  "Walls: MovingAI .map, text, PNG, PGM, PBM, TIFF or .npy"),
      {"--free", "VALUES", "The map's free values, such as 0 or 250-255 (default: a mask's non-zero)",
       [&recipe](const std::string& value) { recipe.free_values = parse_value_set(value); }},
      text_option("--sources", "FILE", recipe.sources.path,
                  "A label image, or a CSV of x, y[, player, speed, limit]"),
      {"--source", "X,Y", "One more player, who starts here (may be repeated)",
       [&recipe](const std::string& value) { recipe.points.push_back(parse_point(value)); }, true},
      choice_option("--coordinates", recipe.coordinates,
                    {{"pixel", Coordinates::kPixel}, {"map", Coordinates::kMap}},
                    "The units of points on a GeoTIFF"),
  };
}

std::vector<Option> rule_options(GameRecipe& recipe) {
  Rules& rules = recipe.rules;
  return {
      text_option("--players", "FILE", recipe.players.path, "A CSV of player, speed, limit"),
      list_option("--speeds", recipe.speeds, false,
                  "Steps in each turn, by ascending label; one value serves all"),
      list_option("--limits", recipe.limits, true, "Steps in the whole game, or none; one value serves all"),
      choice_option("--neighbors,--neighbours", rules.neighbours,
                    {{"4", Neighbours::kFour}, {"8", Neighbours::kEight}},
                    "8 allows diagonal steps (default: 4)"),
      choice_option("--wrap", rules.wrap, {{"x", Wrap::kX}, {"y", Wrap::kY}, {"both", Wrap::kBoth}},
                    "Make opposite edges neighbours"),
      choice_option("--ties", rules.ties, {{"first", Ties::kFirst}, {"neutral", Ties::kNeutral}},
                    "Give a tied cell to the first to move (default), or to nobody"),
  };
}

}  // namespace

std::vector<Option> GameInputs::options() {
  std::vector<Option> all;
  const auto add = [&](const char* group, std::vector<Option> more) {
    for (Option& option : more) {
      option.group = group;
      option.take = [this, take = std::move(option.take)](const std::string& value) {
        any_given = true;
        take(value);
      };
      all.push_back(std::move(option));
    }
  };
  add("Maps and sources", map_options(recipe));
  add("Rules", rule_options(recipe));
  return all;
}

LoadedGame GameInputs::load(const std::string& path, int threads) {
  recipe.input.path = path.empty() && recipe.map.path.empty() && recipe.sources.path.empty() ? "-" : path;
  recipe.open = [this](const GameFiles::File& file) {
    if (file.path == "-" && std::ranges::count(paths, "-") > 0)
      throw Error("expected at most one file from standard input, found two");
    paths.push_back(file.path);
    return opened ? *std::exchange(opened, std::nullopt) : Input::open(file.path);
  };
  recipe.spell = spell_as_flag;
  return read_game(recipe, {.strict = strict, .warn = report_warning, .execution = {.threads = threads}});
}

}  // namespace floodfront::cli
