#include "jobs/load_game.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <span>
#include <utility>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "io/games/judge_game.hpp"
#include "io/rasters/raster.hpp"
#include "io/text/words.hpp"
#include "jobs/point_placer.hpp"
#include "jobs/roster.hpp"

namespace floodfront {
namespace {

bool is_given(const GameFiles::File& file) { return file.contents || !file.path.empty(); }

// The first cell of a source that is a wall, or else its end.
std::int64_t first_wall(const Source& source, const BitGrid& ground) {
  const std::int64_t end = source.x + source.length;
  for (std::int64_t x = source.x; x < end; x += kWordBits - x % kWordBits)
    if (const Word walls = ~ground.row(source.y)[x / kWordBits] >> x % kWordBits & low_bits(end - x);
        walls != 0)
      return x + std::countr_zero(walls);
  return end;
}

// Walls each point up for a moment, which is quicker than sorting them. All must stand on free cells.
bool share_a_cell(std::span<const Source> points, BitGrid& ground) {
  bool shared = false;
  for (const Source& point : points) {
    shared |= !ground.get(point.x, point.y);
    ground.set(point.x, point.y, false);
  }
  for (const Source& point : points) ground.set(point.x, point.y);
  return shared;
}

// `points` has one source for each row. A cell may be given twice to the same player.
void refuse_conflicts(const Table& table, std::span<const Source> points) {
  std::map<std::pair<std::int32_t, std::int32_t>, const TableRow*> first_rows;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Source& point = points[index];
    const TableRow& row = table.rows[index];
    const TableRow& first = *first_rows.try_emplace({point.x, point.y}, &row).first->second;
    if (first.player != row.player)
      throw Error(table.place_of(row),
                  formatted("the source of player {} at x={}, y={} conflicts with that of player {}{}",
                            row.player, point.x, point.y, first.player,
                            first.line > 0 ? formatted(" on line {}", first.line) : ""));
  }
}

// Whether two images of one size share a coordinate system, and their corners lie within half a cell.
bool lie_together(const Georeference& map, const MapLayer& sources) {
  const std::optional<int> system = sources.placement.georeference->epsg_code();
  if (system && map.epsg_code() && system != map.epsg_code()) return false;
  const auto width = static_cast<double>(sources.width);
  const auto height = static_cast<double>(sources.height);
  return std::ranges::all_of(
      std::initializer_list<Position>{{0, 0}, {width, 0}, {0, height}}, [&](Position corner) {
        const std::optional<Position> place = sources.placement.georeference->to_map(corner);
        const std::optional<Position> cell = place ? map.to_cells(*place) : std::nullopt;
        return !cell || std::max(std::abs(cell->x - corner.x), std::abs(cell->y - corner.y)) < 0.5;
      });
}

MapLayer read_map(Input& input, Format format, const GameRecipe& recipe, const Warn& warn) {
  try {
    return read_layer(input, format, Role::kMap, recipe.free_values, warn);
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
    if (!is_given(recipe_.input) && !is_given(recipe_.map) && !is_given(recipe_.sources))
      throw Error("expected an input, a map or sources, found none");
    if (is_given(recipe_.input) && is_given(recipe_.map))
      throw Error(formatted("expected {} or {}, found both", spell("input"), spell("map")));
    if (options_.strict && !is_given(recipe_.input))
      throw Error(formatted("{} checks the judges' input, and does not go with maps", spell("strict")));
    if (is_given(recipe_.input)) take_input(recipe_.open(recipe_.input));
    if (is_given(recipe_.map)) take_map(recipe_.open(recipe_.map));
    if (is_given(recipe_.sources)) take_sources(recipe_.open(recipe_.sources));
    if (recipe_.coordinates == Coordinates::kMap && !georeference_)
      throw Error(
          formatted("{} needs a GeoTIFF, and this map is not georeferenced", spell("coordinates", "map")));
    if (!loaded_.from_judge) enrol_players(game_);
    if (points_) add_points(*points_);
    if (!recipe_.points.empty()) {
      Table given{.file = spell("points")};
      for (const Position& position : recipe_.points) given.rows.push_back({.position = position});
      add_points(given);
    }
    if (game_.players.empty()) report_no_sources();
    if (is_given(recipe_.players)) {
      Input input = recipe_.open(recipe_.players);
      if (const Format format = recognise(input, Role::kPlayers); format != Format::kPoints)
        refuse_format(input, format, Role::kPlayers);
      apply_table(read_player_table(input, options_.warn), game_.players, options_.warn);
    }
    apply_list(recipe_.speeds, spell("speeds"), "speed", &Player::speed, game_.players);
    apply_list(recipe_.limits, spell("limits"), "limit", &Player::limit, game_.players);
    game_.rules = recipe_.rules;
    return std::move(loaded_);
  }

 private:
  [[nodiscard]] std::string spell(std::string_view field, std::string_view value = {}) const {
    return recipe_.spell(field, value);
  }

  void warn(const std::string& file, const std::string& cause) const {
    options_.warn(Error({.file = file}, cause));
  }

  void take_input(Input input) {
    const Format format = options_.strict ? Format::kJudgeGame : recognise(input, Role::kGame);
    if (holds_boards(format)) refuse_format(input, format, Role::kGame, "; use 'floodfront clicks'");
    if (format != Format::kJudgeGame) return use_map(read_map(input, format, recipe_, options_.warn));
    if (is_given(recipe_.sources) || !recipe_.free_values.empty())
      throw Error({.file = input.name()},
                  formatted("{} does not go with the judges' input; give a map as {}",
                            spell(is_given(recipe_.sources) ? "sources" : "free"), spell("map")));
    game_ = read_judge_game(input, options_);
    loaded_.from_judge = true;
  }

  void take_map(Input input) {
    const Format format = recognise(input, Role::kMap);
    if (format == Format::kJudgeGame)
      refuse_format(input, format, Role::kMap, "; give it as " + spell("input"));
    use_map(read_map(input, format, recipe_, options_.warn));
  }

  void use_map(MapLayer map) {
    map_name_ = map.file;
    is_mask_ = map.is_mask;
    game_.ground = std::move(*map.ground);
    if (!recipe_.free_values.empty()) refuse_walled(map);
    game_.sources = std::move(map.sources);
    loaded_.placement = std::move(map.placement);
  }

  void take_sources(Input input) {
    const Place place{.file = sources_name_ = input.name()};
    const bool has_map = !map_name_.empty();
    if (!has_map && !recipe_.free_values.empty())
      throw Error(formatted("{} needs {}", spell("free"), spell("map")));
    const Format format = recognise(input, Role::kSources);
    if (format == Format::kMovingAi)
      refuse_format(input, format, Role::kSources, "; give it as " + spell("map"));
    if (format == Format::kPoints) {
      points_ = read_source_table(input, options_.warn);
      if (has_map) return;
      throw Error(place, formatted("a table of points needs {}, for the size and the walls", spell("map")));
    }
    MapLayer layer = read_layer(input, format, Role::kSources, {}, options_.warn);
    if (!has_map)
      game_.ground = layer.ground ? std::move(*layer.ground) : BitGrid(layer.width, layer.height, true);
    if (layer.width != game_.ground.width() || layer.height != game_.ground.height())
      throw Error(place, formatted("expected sources of the same size as the map, {}x{}, found {}x{}",
                                   game_.ground.width(), game_.ground.height(), layer.width, layer.height));
    if (has_map) refuse_walled(layer);
    if (!georeference_) {
      georeference_ = layer.placement.georeference;
    } else if (layer.placement.georeference && !lie_together(*georeference_, layer)) {
      warn(layer.file, "is georeferenced to another place than the map; the two are matched cell by cell");
    }
    if (!loaded_.placement.calibration) loaded_.placement.calibration = layer.placement.calibration;
    const auto is_white = [](const Source& source) { return source.label == 255; };
    if (!layer.sources.empty() && std::ranges::all_of(layer.sources, is_white))
      warn(layer.file,
           "has only the label 255, so all its objects are one player; if it is a mask, label them first");
    layer.sources.insert(layer.sources.end(), game_.sources.begin(), game_.sources.end());
    game_.sources = std::move(layer.sources);
  }

  // An image without objects is one of many in a batch; a map without sources is a slip.
  void report_no_sources() const {
    if (!is_given(recipe_.sources))
      throw Error({.file = map_name_},
                  formatted("has no sources; give them with {} or {}", spell("sources"), spell("points")));
    warn(sources_name_, "has no labels, so nothing grows");
  }

  /// `locate` gives the place in its file, and the position, of the source at an index and its cell at x.
  template <class Locate>
  void refuse_walled(std::span<const Source> sources, const Locate& locate) const {
    const BitGrid& ground = game_.ground;
    for (std::size_t index = 0; index < sources.size(); ++index) {
      const Source& source = sources[index];
      const std::int64_t x = first_wall(source, ground);
      if (x == source.x + source.length) continue;
      // While some source stands on free ground, the map is the right way round.
      const bool inverted =
          is_mask_ && x == source.x &&
          std::ranges::none_of(sources, [&](const Source& any) { return ground.get(any.x, any.y); });
      const auto [place, position] = locate(index, x);
      throw Error(place, formatted("player {} has a source at {}, on a wall{}", source.label, position,
                                   inverted ? formatted("; move it, or if 0 means free in this map, give {}",
                                                        spell("free", "0"))
                                            : ""));
    }
  }

  void refuse_walled(const MapLayer& layer) const {
    refuse_walled(layer.sources, [&](std::size_t index, std::int64_t x) {
      return std::pair(Place{.file = layer.file}, formatted("x={}, y={}", x, layer.sources[index].y));
    });
  }

  // Rows without a player are numbered after the largest label.
  void add_points(Table& table) {
    const PointPlacer placer(table, recipe_, loaded_, options_.warn);
    Label last = game_.players.empty() ? 0 : game_.players.back().label;
    game_.sources.reserve(game_.sources.size() + table.rows.size());
    for (TableRow& row : table.rows) {
      if (row.player == 0 && last == std::numeric_limits<Label>::max())
        throw Error(table.place_of(row),
                    formatted("no label is left after {} for one more player", with_commas(last)));
      if (row.player == 0) row.player = ++last;
      game_.sources.push_back(placer.source_of(row));
    }
    const std::span<const Source> added = std::span(game_.sources).last(table.rows.size());
    refuse_walled(added, [&](std::size_t index, std::int64_t) {
      return std::pair(table.place_of(table.rows[index]), placer.describe(table.rows[index]));
    });
    if (share_a_cell(added, game_.ground)) refuse_conflicts(table, added);
    enrol_players(game_);
    apply_table(table, game_.players, options_.warn);
  }

  const GameRecipe& recipe_;
  const ReadOptions& options_;
  LoadedGame loaded_;
  Game& game_ = loaded_.game;
  std::optional<Georeference>& georeference_ = loaded_.placement.georeference;
  std::string map_name_;
  std::string sources_name_;
  bool is_mask_ = false;
  std::optional<Table> points_;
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
