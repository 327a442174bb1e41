#include "jobs/load_game.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/games/judge_game.hpp"
#include "io/text/words.hpp"
#include "jobs/growth/costs.hpp"
#include "jobs/roster.hpp"
#include "jobs/sources/overlay.hpp"
#include "jobs/sources/source_list.hpp"

namespace floodfront {
namespace {

bool is_given(const GameFiles::File& file) { return file.contents || !file.path.empty(); }

MapLayer read_map(Input& input, Format format, const GameRecipe& recipe, const Warn& warn) {
  try {
    return read_layer(input, format, Role::kMap, recipe.free_values, warn, recipe.growth.has_value());
  } catch (const NotAMask& error) {
    throw Error(
        error.place(),
        formatted("{}; unless these are labels, say which are free with {}, as in {} or {}", error.cause(),
                  recipe.spell("free", ""), recipe.spell("free", "0"), recipe.spell("free", "250-255")));
  }
}

class Assembly {
 public:
  Assembly(const GameRecipe& recipe, const ReadOptions& options) : recipe_(recipe), options_(options) {}

  LoadedGame finish() && {
    check_recipe();
    if (is_given(recipe_.input)) take_input(recipe_.open(recipe_.input));
    if (is_given(recipe_.map)) take_map(recipe_.open(recipe_.map));
    if (has_costs()) take_costs(recipe_.open(recipe_.growth->cost));
    if (is_given(recipe_.sources)) take_sources(recipe_.open(recipe_.sources));
    take_measure();
    if (recipe_.coordinates == Coordinates::kMap && !placement_.georeference && !placement_.calibration)
      throw Error(formatted(
          "{} needs a GeoTIFF or a calibrated image, and this map is not georeferenced or calibrated",
          spell("coordinates", "map")));
    game_.rules = recipe_.rules;
    if (!loaded_.from_judge) enrol_players(game_);
    if (!recipe_.points.empty()) take_given_points();
    for (Table& table : tables_) sources_.add_points(table);
    if (game_.players.empty()) report_no_sources();
    sources_.settle(is_mask_);
    if (is_given(recipe_.players)) take_players(recipe_.open(recipe_.players));
    for (const Table& table : tables_) apply_table(table, game_.players, options_.warn);
    apply_list(recipe_.speeds, spell("speeds"), "speed", &Player::speed, game_.players);
    apply_list(recipe_.limits, spell("limits"), "limit", &Player::limit, game_.players);
    if (recipe_.growth) loaded_.tables = std::move(tables_);
    return std::move(loaded_);
  }

 private:
  [[nodiscard]] std::string spell(std::string_view field, std::string_view value = {}) const {
    return recipe_.spell(field, value);
  }

  void warn(const std::string& file, const std::string& cause) const {
    options_.warn(Error({.file = file}, cause));
  }

  [[nodiscard]] bool has_costs() const { return recipe_.growth && is_given(recipe_.growth->cost); }

  void check_recipe() const {
    const bool has_map = is_given(recipe_.input) || is_given(recipe_.map);
    if (!has_map && !is_given(recipe_.sources) && !has_costs())
      throw Error(recipe_.growth ? formatted("expected {}, {} or {}, found none", spell("sources"),
                                             spell("map"), spell("cost"))
                                 : "expected an input, a map or sources, found none");
    if (is_given(recipe_.input) && is_given(recipe_.map))
      throw Error(formatted("expected {} or {}, found both", spell("input"), spell("map")));
    if (options_.strict && !is_given(recipe_.input))
      throw Error(formatted("{} checks the judges' input, and does not go with maps", spell("strict")));
    if (!has_map && !recipe_.free_values.empty())
      throw Error(formatted("{} needs {}", spell("free"), spell("map")));
  }

  void take_input(Input input) {
    const Format format = options_.strict ? Format::kJudgeGame : recognise(input, Role::kGame);
    if (holds_boards(format)) refuse_format(input, format, Role::kGame, "; use 'floodfront clicks'");
    if (format != Format::kJudgeGame) return use_map(read_map(input, format, recipe_, options_.warn));
    if (recipe_.growth)
      throw Error({.file = input.name()}, "expected a map to grow on, found the judges' input for expand");
    if (is_given(recipe_.sources) || !recipe_.free_values.empty())
      throw Error({.file = input.name()},
                  formatted("{} does not go with the judges' input; give a map as {}",
                            spell(is_given(recipe_.sources) ? "sources" : "free"), spell("map")));
    game_ = read_judge_game(input, options_);
    loaded_.from_judge = true;
    placement_.stack.height = game_.ground.height();
  }

  void take_map(Input input) {
    const Format format = recognise(input, Role::kMap);
    if (format == Format::kJudgeGame)
      refuse_format(input, format, Role::kMap, recipe_.growth ? "" : "; give it as " + spell("input"));
    use_map(read_map(input, format, recipe_, options_.warn));
  }

  void use_map(MapLayer map) {
    is_mask_ = map.is_mask;
    loaded_.has_map = true;
    lay(map, "map");
    sources_.add_image(map.file, std::move(map.sources));
  }

  // The first layer gives the size and the ground.
  void lay(MapLayer& layer, std::string_view noun) {
    const bool was_placed = placement_.georeference || placement_.calibration;
    if (!first_file_.empty()) {
      overlay(layer, noun, placement_, game_.ground.width(), first_noun_, options_.warn);
    } else {
      first_file_ = layer.file;
      first_noun_ = noun;
      placement_ = layer.placement;
      game_.ground =
          layer.ground && !layer.costs ? std::move(*layer.ground) : BitGrid(layer.width, layer.height, true);
    }
    if (!was_placed) placed_file_ = layer.file;
  }

  void take_costs(Input input) {
    MapLayer layer = read_layer(input, recognise(input, Role::kCosts), Role::kCosts, {}, options_.warn, true);
    lay(layer, "costs");
    const std::span<std::uint64_t> free = game_.ground.words();
    for (std::size_t word = 0; word < free.size(); ++word) free[word] &= layer.ground->words()[word];
    settle_costs(*layer.costs, game_.ground, placement_.stack, {.file = layer.file});
    loaded_.costs = std::move(layer.costs);
    loaded_.has_map = true;
  }

  void take_sources(Input input) {
    sources_name_ = input.name();
    const Format format = recognise(input, Role::kSources);
    if (format == Format::kMovingAi)
      refuse_format(input, format, Role::kSources, "; give it as " + spell("map"));
    if (format == Format::kPoints || format == Format::kGeoJson) {
      const TableUse use{.grows = recipe_.growth.has_value(), .has_z = placement_.stack.depth > 1};
      tables_.push_back(format == Format::kGeoJson ? read_geojson(input, use)
                                                   : read_table(input, use, options_.warn));
      if (loaded_.has_map) return;
      throw Error({.file = sources_name_},
                  formatted("a table of points needs {}, for the size and the walls", spell("map")));
    }
    MapLayer layer = read_layer(input, format, Role::kSources, {}, options_.warn, recipe_.growth.has_value());
    lay(layer, "sources");
    loaded_.has_map = loaded_.has_map || game_.ground.count() < game_.ground.cells();
    const auto is_white = [](const Source& source) { return source.label == 255; };
    if (!layer.sources.empty() && std::ranges::all_of(layer.sources, is_white))
      warn(layer.file,
           "has only the label 255, so all its objects are one player; if it is a mask, label them first");
    sources_.add_image(layer.file, std::move(layer.sources));
  }

  void take_given_points() {
    Table& given = tables_.emplace_back(Table{.file = spell("points")});
    for (const Position& position : recipe_.points) given.rows.push_back({.position = position});
    if (recipe_.growth) given.zs = recipe_.growth->zs;
    const StackShape& stack = placement_.stack;
    if (stack.depth == 1 && given.zs.empty()) return;
    if (!stack.is_volume || given.zs.size() != given.rows.size())
      throw Error({.file = given.file}, stack.is_volume ? "expected X,Y,Z in a volume, found X,Y"
                                                        : "expected X,Y in a flat image, found X,Y,Z");
  }

  void take_players(Input input) {
    if (const Format format = recognise(input, Role::kPlayers); format != Format::kPoints)
      refuse_format(input, format, Role::kPlayers);
    tables_.push_back(
        read_table(input, {.has_points = false, .grows = recipe_.growth.has_value()}, options_.warn));
  }

  void take_measure() {
    if (recipe_.growth && !recipe_.growth->spacing.empty()) {
      loaded_.measure = measure_as_given(recipe_.growth->spacing, placement_.stack.is_volume, recipe_.spell);
      calibrate(placement_, loaded_.measure);
    } else if (recipe_.growth) {
      loaded_.measure = measure_in_file(placement_, {.file = placed_file_}, recipe_.spell, options_.warn);
    } else if (recipe_.on_wall == GameFiles::OnWall::kSnap) {
      try {
        loaded_.measure = measure_in_file(placement_, {}, recipe_.spell, ReadOptions().warn);
      } catch (const Error&) {
        // A game counts in cells, so it can snap in cells where they have no known size.
        loaded_.measure = {};
      }
    }
  }

  // An image without objects is one of many in a batch; a map without sources is a slip.
  void report_no_sources() const {
    if (!is_given(recipe_.sources))
      throw Error({.file = first_file_},
                  formatted("has no sources; give them with {} or {}", spell("sources"), spell("points")));
    warn(sources_name_, "has no labels, so nothing grows");
  }

  const GameRecipe& recipe_;
  const ReadOptions& options_;
  LoadedGame loaded_;
  Game& game_ = loaded_.game;
  Placement& placement_ = loaded_.placement;
  SourceList sources_{recipe_, loaded_, options_.warn};
  std::vector<Table> tables_;
  std::string first_file_;
  std::string_view first_noun_;
  std::string placed_file_;  // the first with a position or a calibration
  std::string sources_name_;
  bool is_mask_ = false;
};

}  // namespace

Input open_file(const GameFiles::File& file) {
  if (file.contents) return Input::of(file.path.empty() ? "<contents>" : file.path.string(), *file.contents);
  return Input::open(file.path == "-" ? "./-" : file.path.string());
}

std::string spell_as_keyword(std::string_view field, std::string_view value) {
  if (value.empty()) return formatted("the argument {}", field);
  return all_digits(value) ? formatted("{}={}", field, value) : formatted("{}=\"{}\"", field, value);
}

LoadedGame read_game(const GameRecipe& recipe, const ReadOptions& options) {
  return Assembly(recipe, options).finish();
}

BitGrid read_ground(const GameRecipe& recipe, const Warn& warn) {
  Input input = recipe.open(recipe.map);
  return *read_map(input, recognise(input, Role::kMap), recipe, warn).ground;
}

}  // namespace floodfront
