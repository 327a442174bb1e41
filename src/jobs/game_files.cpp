#include "jobs/game_files.hpp"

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
#include "jobs/roster.hpp"

namespace floodfront {
namespace {

void refuse_walled_sources(const Layer& layer, const BitGrid& ground, std::string_view on_a_wall) {
  for (const Source& source : layer.sources) {
    const std::int64_t end = source.x + source.length;
    for (std::int64_t x = source.x; x < end; x += kWordBits - x % kWordBits) {
      const Word walls = ~ground.row(source.y)[x / kWordBits] >> x % kWordBits & low_bits(end - x);
      if (walls != 0)
        throw Error({.file = layer.file}, formatted("player {} has a source at x={}, y={}, {}", source.label,
                                                    x + std::countr_zero(walls), source.y, on_a_wall));
    }
  }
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

// Whether two images of one size share a coordinate system, and their corners lie within half a cell of each
// other.
bool lie_together(const Georeference& map, const Layer& sources) {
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

class Assembly {
 public:
  Assembly(const GameRecipe& recipe, const Warn& warn) : recipe_(recipe), warn_(warn) {}

  void take_main(Input& input, const Execution& execution) {
    const Place place{.file = input.name()};
    loaded_.paths.push_back(input.name() == "<stdin>" ? "-" : input.name());
    if (!recipe_.map.empty()) throw Error(place, "expected INPUT or --map, found both");
    if (!recipe_.strict && starts_like_map(input)) return take_map(input);
    if (!recipe_.sources.empty() || recipe_.free)
      throw Error(place, formatted("{} does not go with the judges' input; give a map as --map",
                                   recipe_.free ? "--free" : "--sources"));
    game_ = read_judge_game(input, {.strict = recipe_.strict, .warn = warn_}, execution);
    loaded_.from_judge = true;
  }

  LoadedGame finish() && {
    if (recipe_.strict && !loaded_.from_judge)
      throw Error("--strict checks the judges' input, and does not go with maps");
    if (!recipe_.map.empty()) {
      Input input = open(recipe_.map);
      take_map(input);
    }
    if (!recipe_.sources.empty()) {
      Input input = open(recipe_.sources);
      take_sources(read_sources_layer(input, warn_));
    }
    if (recipe_.coordinates == Coordinates::kMap && !loaded_.georeference)
      throw Error("--coordinates map needs a GeoTIFF, and this map is not georeferenced");
    if (!loaded_.from_judge) enrol_players(game_);
    if (points_) add_points(*points_);
    if (!recipe_.points.empty()) {
      Table flags{.file = "--source"};
      for (const Position& position : recipe_.points) flags.rows.push_back({.position = position});
      add_points(flags);
    }
    if (game_.players.empty()) report_no_sources();
    if (!recipe_.players.empty()) {
      Input input = open(recipe_.players);
      apply_table(read_player_table(input, warn_), game_.players, warn_);
    }
    apply_list(recipe_.speeds, "speed", &Player::speed, game_.players);
    apply_list(recipe_.limits, "limit", &Player::limit, game_.players);
    game_.rules = recipe_.rules;
    return std::move(loaded_);
  }

 private:
  Input open(const std::string& path) {
    if (path == "-" && std::ranges::count(loaded_.paths, path) > 0)
      throw Error("expected at most one file from standard input, found two");
    loaded_.paths.push_back(path);
    return Input::open(path);
  }

  void warn(const std::string& file, const std::string& cause) const {
    if (warn_) warn_(Error({.file = file}, cause));
  }

  void take_map(Input& input) {
    Layer map = read_map_layer(input, recipe_.free, warn_);
    if (map.is_mask) on_a_wall_ += "; in this map 0 is wall, and --free 0 turns that round";
    if (recipe_.free) refuse_walled_sources(map, *map.ground, on_a_wall_);
    map_name_ = map.file;
    unit_ = map.placement.unit;
    game_.ground = std::move(*map.ground);
    game_.sources = std::move(map.sources);
    loaded_.georeference = std::move(map.placement.georeference);
  }

  void take_sources(Layer layer) {
    const Place place{.file = layer.file};
    const bool has_map = !map_name_.empty();
    if (!has_map && recipe_.free) throw Error("--free needs --map");
    if (layer.points) {
      if (!has_map) throw Error(place, "a table of points needs --map, for the size and the walls");
      points_ = std::move(layer.points);
      return;
    }
    if (!has_map)
      game_.ground = layer.ground ? std::move(*layer.ground) : BitGrid(layer.width, layer.height, true);
    if (layer.width != game_.ground.width() || layer.height != game_.ground.height())
      throw Error(place, formatted("expected sources of the same size as the map, {}x{}, found {}x{}",
                                   game_.ground.width(), game_.ground.height(), layer.width, layer.height));
    if (has_map) refuse_walled_sources(layer, game_.ground, on_a_wall_);
    if (!loaded_.georeference) {
      loaded_.georeference = layer.placement.georeference;
    } else if (layer.placement.georeference && !lie_together(*loaded_.georeference, layer)) {
      warn(layer.file, "is georeferenced to another place than the map; the two are matched cell by cell");
    }
    if (unit_.empty()) unit_ = layer.placement.unit;
    const auto is_white = [](const Source& source) { return source.label == 255; };
    if (!layer.sources.empty() && std::ranges::all_of(layer.sources, is_white))
      warn(layer.file,
           "has only the label 255, so all its objects are one player; if it is a mask, label them first");
    layer.sources.insert(layer.sources.end(), game_.sources.begin(), game_.sources.end());
    game_.sources = std::move(layer.sources);
  }

  // An image without objects is one of many in a batch; a map without sources is a slip.
  void report_no_sources() const {
    if (recipe_.sources.empty())
      throw Error({.file = map_name_}, "has no sources; give them with --sources FILE or --source X,Y");
    warn(recipe_.sources, "has no labels, so nothing grows");
  }

  void check_units(const Table& table) const {
    if (loaded_.georeference && recipe_.coordinates == Coordinates::kUnstated)
      throw Error(
          {.file = table.file},
          "the map is georeferenced, so points need their units: --coordinates pixel or --coordinates map");
    if (table.units == Coordinates::kMap && recipe_.coordinates != Coordinates::kMap)
      throw Error({.file = table.file},
                  "its header names map coordinates, which need a GeoTIFF and --coordinates map; for pixels, "
                  "name the columns x and y");
    if (table.units == Coordinates::kPixel && recipe_.coordinates == Coordinates::kMap)
      warn(table.file, "taking its points as map coordinates, though its header names pixels");
    if (!unit_.empty() && recipe_.coordinates == Coordinates::kUnstated && table.units != Coordinates::kPixel)
      warn(table.file, formatted("taking its points as pixels, though the image is calibrated in {}; "
                                 "--coordinates pixel confirms that",
                                 in_quotes(unit_)));
  }

  [[nodiscard]] Source source_of(const Table& table, const TableRow& row) const {
    const bool in_map_units = recipe_.coordinates == Coordinates::kMap;
    const std::optional<Position> position =
        in_map_units ? loaded_.georeference->to_cells(row.position) : row.position;
    if (!position)
      throw Error(
          "--coordinates map needs a GeoTIFF on a regular grid, and this one has only control points");
    const BitGrid& ground = game_.ground;
    // Where the map wraps, its far edge is its near one: longitude 180 is longitude -180.
    const auto cell_at = [&](double at, std::int64_t length, Wrap axis) {
      const bool wraps = recipe_.rules.wrap == axis || recipe_.rules.wrap == Wrap::kBoth;
      return in_map_units && wraps && at == static_cast<double>(length) ? 0 : std::floor(at);
    };
    const double x = cell_at(position->x, ground.width(), Wrap::kX);
    const double y = cell_at(position->y, ground.height(), Wrap::kY);
    const bool inside = x >= 0 && y >= 0 && x < static_cast<double>(ground.width()) &&
                        y < static_cast<double>(ground.height());
    if (inside && ground.get(static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)))
      return {.label = row.player, .x = static_cast<std::int32_t>(x), .y = static_cast<std::int32_t>(y)};
    throw Error(
        table.place_of(row),
        formatted("player {} has a source at x={}, y={}{}, {}", row.player, row.position.x, row.position.y,
                  in_map_units ? formatted(" (pixel {}, {})", x, y) : "",
                  inside ? on_a_wall_ : formatted("outside the {}x{} map", ground.width(), ground.height())));
  }

  // Rows without a player are numbered after the largest label.
  void add_points(Table& table) {
    check_units(table);
    Label last = game_.players.empty() ? 0 : game_.players.back().label;
    game_.sources.reserve(game_.sources.size() + table.rows.size());
    for (TableRow& row : table.rows) {
      if (row.player == 0 && last == std::numeric_limits<Label>::max())
        throw Error(table.place_of(row),
                    formatted("no label is left after {} for one more player", with_commas(last)));
      if (row.player == 0) row.player = ++last;
      game_.sources.push_back(source_of(table, row));
    }
    const std::span<const Source> added = std::span(game_.sources).last(table.rows.size());
    if (share_a_cell(added, game_.ground)) refuse_conflicts(table, added);
    enrol_players(game_);
    apply_table(table, game_.players, {});
  }

  const GameRecipe& recipe_;
  const Warn& warn_;
  LoadedGame loaded_;
  Game& game_ = loaded_.game;
  std::string map_name_;
  std::string unit_;                     // of a calibrated image
  std::string on_a_wall_ = "on a wall";  // with advice, once the map is known
  std::optional<Table> points_;
};

}  // namespace

LoadedGame read_game(Input* input, const GameRecipe& recipe, const Warn& warn, const Execution& execution) {
  if (input == nullptr && !recipe.stands_alone())
    throw Error("expected an input, a map or sources, found none");
  try {
    Assembly assembly(recipe, warn);
    if (input != nullptr) assembly.take_main(*input, execution);
    return std::move(assembly).finish();
  } catch (const NotAMask& error) {
    throw Error(
        error.place(),
        error.cause() + " with --free, as in --free 0 or --free 250-255, or give labels as --sources");
  } catch (const JudgeInputAsGrid& error) {
    throw Error(error.place(), error.cause() + "; give it as INPUT, with no flag");
  }
}

}  // namespace floodfront
