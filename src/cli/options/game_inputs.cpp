#include "cli/options/game_inputs.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/system/paths.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront::cli {
namespace {

using For = GameInputs::For;

void take_point(std::string_view text, GameInputs& inputs, For command) {
  const std::vector<std::string_view> items = list_items(text);
  std::vector<double> numbers;
  for (const std::string_view item : items)
    if (const std::optional<double> number = parse_decimal(item)) numbers.push_back(*number);
  const bool has_z = numbers.size() == 3 && command != For::kExpand;
  if (numbers.size() != items.size() || (numbers.size() != 2 && !has_z))
    throw Error(formatted("expected X,Y, such as 10,25{}, found {}",
                          command == For::kExpand ? "" : ", or X,Y,Z", in_quotes(text)));
  inputs.recipe.points.push_back({numbers[0], numbers[1]});
  if (has_z) inputs.growth.zs.push_back(numbers[2]);
  inputs.distances_given |= has_z;
}

// A unit serves the bare numbers before it too, as in 0.4,0.1,0.1um.
Option lengths_option(std::string names, std::string value_name, std::vector<Length>& target,
                      std::string help) {
  const auto take = [&target](std::string_view text) {
    for (const std::string_view item : list_items(text)) {
      const std::optional<Length> length = parse_length(item);
      if (!length)
        throw Error(formatted("expected a length such as 15 or 5um, found {}",
                              item.empty() ? "nothing" : in_quotes(item)));
      target.push_back(*length);
    }
    for (std::size_t index = target.size() - 1; index-- > 0;)
      if (target[index].unit.empty()) target[index].unit = target[index + 1].unit;
  };
  return {std::move(names), std::move(value_name), std::move(help), take};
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
  std::string name(field == "points" ? "source" : field);
  std::ranges::replace(name, '_', '-');
  return formatted("--{}{}{}", name, value.empty() ? "" : " ", value);
}

std::vector<Option> map_options(GameInputs& inputs, For command) {
  using OnWall = GameFiles::OnWall;
  GameRecipe& recipe = inputs.recipe;
  const bool grows = command == For::kGrow;
  return {
      text_option("--map", "FILE", recipe.map.path,
                  "Walls: MovingAI .map, text, PNG, PGM, PBM, TIFF or .npy"),
      {"--free", "VALUES", "The map's free values, such as 0 or 250-255 (default: a mask's non-zero)",
       [&recipe](const std::string& value) { recipe.free_values = parse_value_set(value); }},
      text_option(
          "--sources", "FILE", recipe.sources.path,
          grows ? "A label image or stack, GeoJSON points, or a CSV of x, y[, z, player, distance, name]"
                : "A label image, GeoJSON points, or a CSV of x, y[, player, speed, limit]"),
      {"--source", grows ? "X,Y[,Z]" : "X,Y", "One more player, who starts here (may be repeated)",
       [&inputs, command](const std::string& value) { take_point(value, inputs, command); }, true},
      choice_option("--coordinates", recipe.coordinates,
                    {{"pixel", Coordinates::kPixel}, {"map", Coordinates::kMap}},
                    "The units of points on a GeoTIFF or a calibrated image"),
      choice_option("--on-wall", recipe.on_wall,
                    {{"error", OnWall::kError},
                     {"keep", OnWall::kKeep},
                     {"drop", OnWall::kDrop},
                     {"snap", OnWall::kSnap}},
                    "What becomes of a source on a wall (default: error)"),
      text_option("--players", "FILE", recipe.players.path,
                  grows ? "A CSV of player, distance, name" : "A CSV of player, speed, limit"),
  };
}

std::vector<Option> step_options(GameRecipe& recipe) {
  return {
      list_option("--speeds", recipe.speeds, false,
                  "Steps in each turn, by ascending label; one value serves all"),
      list_option("--limits", recipe.limits, true, "Steps in the whole game, or none; one value serves all")};
}

std::vector<Option> distance_options(GrowthRecipe& growth) {
  return {lengths_option("--distance", "A,B,..", growth.distances,
                         "How far each label grows, such as 5um, 500km, 15px or none; one value serves all"),
          lengths_option("--spacing", "[Z,]Y,X", growth.spacing,
                         "A cell's size, such as 0.4,0.1,0.1um; one value serves all (default: the file's)"),
          text_option("--cost", "FILE", growth.cost.path,
                      "The cost of crossing each cell, for each unit of length; NoData is a wall"),
          flag("--corners", growth.corners, "Let a diagonal move pass the corner of a wall")};
}

Option neighbours_option(int& target, For command) {
  const std::string names = "--neighbors,--neighbours";
  if (command == For::kExpand)
    return choice_option(names, target, {{"4", 4}, {"8", 8}}, "8 allows diagonal steps (default: 4)");
  return choice_option(names, target, {{"4", 4}, {"8", 8}, {"16", 16}, {"6", 6}, {"26", 26}},
                       command == For::kGrow ? "The moves of a path (default: 16, or 26 in a volume)"
                                             : "As in 'expand' or 'grow'");
}

std::vector<Option> rule_options(GameInputs& inputs, For command) {
  Rules& rules = inputs.recipe.rules;
  return {
      neighbours_option(inputs.growth.neighbours, command),
      choice_option("--wrap", rules.wrap, {{"x", Wrap::kX}, {"y", Wrap::kY}, {"both", Wrap::kBoth}},
                    "Make opposite edges neighbours"),
      choice_option("--ties", rules.ties, {{"first", Ties::kFirst}, {"neutral", Ties::kNeutral}},
                    command == For::kGrow ? "Give a tied cell to the lowest label (default), or to nobody"
                                          : "Give a tied cell to the first to move (default), or to nobody"),
  };
}

void warn_if_steps_may_pass_for_lengths(const LoadedGame& loaded) {
  const auto is_limited = [](const Player& player) { return player.limit != 0 && player.limit != kNoLimit; };
  const Placement& placement = loaded.placement;
  if ((placement.georeference || placement.calibration) &&
      std::ranges::any_of(loaded.game.players, is_limited))
    report_warning(Error(
        formatted("a limit counts steps from cell to cell, though the file is {}; for true distances, use "
                  "'floodfront grow --distance'",
                  placement.georeference ? "georeferenced" : "calibrated")));
}

}  // namespace

std::vector<Option> GameInputs::options(For command) {
  std::vector<Option> all;
  const auto add = [&](const char* group, bool& given, std::vector<Option> more) {
    for (Option& option : more) {
      option.group = group;
      option.take = [this, &given, take = std::move(option.take)](const std::string& value) {
        any_given = true;
        given = true;
        take(value);
      };
      all.push_back(std::move(option));
    }
  };
  add("Maps and sources", any_given, map_options(*this, command));
  if (command != For::kGrow) add("Rules", steps_given, step_options(recipe));
  if (command != For::kExpand) add("Rules", distances_given, distance_options(growth));
  add("Rules", any_given, rule_options(*this, command));
  return all;
}

ReadOptions GameInputs::prepare(int threads) {
  recipe.open = [this](const GameFiles::File& file) {
    if (file.path == "-" && std::ranges::count(paths, "-") > 0)
      throw Error("expected at most one file from standard input, found two");
    paths.push_back(name_of_path(file.path));
    return opened ? *std::exchange(opened, std::nullopt) : Input::open(paths.back());
  };
  recipe.spell = spell_as_flag;
  return {.strict = strict, .warn = report_warning, .execution = {.threads = threads}};
}

LoadedGame GameInputs::load(const std::string& path, int threads) {
  if (growth.neighbours != 0 && growth.neighbours != 4 && growth.neighbours != 8)
    throw Error(formatted("--neighbours: expected 4|8 for expand, found {}", growth.neighbours));
  if (growth.neighbours == 8) recipe.rules.neighbours = Neighbours::kEight;
  recipe.input.path = path.empty() && recipe.map.path.empty() && recipe.sources.path.empty() ? "-" : path;
  LoadedGame loaded = read_game(recipe, prepare(threads));
  warn_if_steps_may_pass_for_lengths(loaded);
  return loaded;
}

LoadedGrowth GameInputs::load_growth(const std::string& path, int threads) {
  recipe.input.path = path;
  recipe.growth = growth;
  return read_growth(recipe, prepare(threads));
}

}  // namespace floodfront::cli
