// Points in GeoJSON (RFC 7946), and in its older form that names a coordinate system.
#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "io/games/tables.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

using JsonValue = nlohmann::json;

// The whole tree is built, at up to about ten times the text.
constexpr std::size_t kMaxGeoJsonBytes = std::size_t{256} << 20;

JsonValue parse_json(Input& input) {
  input.decode_text();
  const std::string_view text = input.rest(kMaxGeoJsonBytes, "a GeoJSON file");
  try {
    return JsonValue::parse(text, nullptr, true, true);
  } catch (const JsonValue::parse_error& error) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
    const std::string_view rest = text.substr(before.size());
    const auto column = static_cast<std::int64_t>(before.size() - (before.rfind('\n') + 1)) + 1;
    const bool bad_bytes = std::string_view(error.what()).find("ill-formed UTF-8") != std::string_view::npos;
    throw Error({.file = input.name(), .line = std::ranges::count(before, '\n') + 1, .column = column},
                bad_bytes ? "expected UTF-8, found another encoding; save it as UTF-8"
                          : formatted("expected valid JSON, found {}",
                                      rest.empty() ? "the end of the file" : quoted_character(rest)));
  } catch (const JsonValue::out_of_range&) {
    throw Error({.file = input.name()}, "expected valid JSON, found a number that is too large");
  }
}

/// Null if there is none. The name's letter case does not count, as in a table's header.
const JsonValue& member(const JsonValue& object, std::string_view name) {
  static const JsonValue none;
  if (!object.is_object()) return none;
  if (const auto exact = object.find(name); exact != object.end()) return *exact;
  for (auto item = object.begin(); item != object.end(); ++item)
    if (lower_case(item.key()) == name) return *item;
  return none;
}

/// A string or a number as a table would have it; empty for null.
std::string field_of(const JsonValue& value) {
  if (value.is_string()) return std::string(trimmed(value.get_ref<const std::string&>()));
  if (value.is_structured()) return value.is_array() ? "[...]" : "{...}";
  return value.is_null() ? "" : value.dump();
}

// Such as "urn:ogc:def:crs:EPSG::32633".
std::optional<int> epsg_code_in(const JsonValue& root) {
  constexpr int kWgs84 = 4326;
  const std::string name = field_of(member(member(member(root, "crs"), "properties"), "name"));
  if (name.ends_with("CRS84")) return kWgs84;
  const std::optional<std::int64_t> code = parse_integer(name.substr(name.rfind(':') + 1));
  if (name.find("EPSG") == std::string::npos || code <= 0 || code > 1'000'000) return std::nullopt;
  return static_cast<int>(code.value_or(0));
}

class FeatureReader {
 public:
  FeatureReader(Table& table, TableUse use) : table_(table), use_(use) {}

  /// A bare geometry serves as a feature without properties.
  void add(const JsonValue& feature) {
    row_ = {.line = row_.line + 1};
    const JsonValue& geometry =
        field_of(member(feature, "type")) == "Feature" ? member(feature, "geometry") : feature;
    const std::string type = field_of(member(geometry, "type"));
    const bool is_shape = type.ends_with("Polygon") || type.ends_with("LineString");
    if (type != "Point" && type != "MultiPoint")
      refuse(formatted("expected a Point or a MultiPoint, found {}{}",
                       type.empty() ? "no geometry" : in_quotes(type),
                       is_shape ? "; gdal_rasterize makes labels of shapes" : ""));
    take_properties(member(feature, "properties"));
    const JsonValue& coordinates = member(geometry, "coordinates");
    if (type == "Point" || !coordinates.is_array() || coordinates.empty()) return add_point(coordinates);
    for (const JsonValue& point : coordinates) add_point(point);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw table_.error_at(row_, cause); }

  [[nodiscard]] std::int64_t whole(const std::string& text, std::string_view what, std::int64_t least,
                                   std::int64_t most) const {
    const std::optional<std::int64_t> value = parse_whole(text);
    if (value && *value >= least && *value <= most) return *value;
    refuse(formatted("expected {} that is a whole number from {} to {}, found {}", what, least,
                     with_commas(most), in_quotes(text)));
  }

  void take_properties(const JsonValue& properties) {
    const auto field = [&](std::string_view name) { return field_of(member(properties, name)); };
    // On maps, a label is more often a caption than a number.
    const bool numbered_by_label = member(properties, "label").is_number();
    const std::string player =
        field("player").empty() && numbered_by_label ? field("label") : field("player");
    if (!player.empty())
      row_.player = static_cast<Label>(whole(player, "a player", 1, std::numeric_limits<Label>::max()));
    if (!table_.rows.empty() && player.empty() != (table_.rows[0].player == 0))
      refuse(player.empty() ? "expected a player, as in the first feature, found none"
                            : "expected no player, as in the first feature, found " + in_quotes(player));
    if (use_.grows) {
      name_ = field("name").empty() && !numbered_by_label ? field("label") : field("name");
      const std::string distance = field("distance");
      distance_ = parse_length(distance);
      if (!distance_ && !distance.empty())
        refuse("expected a distance of 0 or more, such as 15 or 5um, found " + in_quotes(distance));
      return;
    }
    if (const std::string speed = field("speed"); !speed.empty())
      row_.speed = whole(speed, "a speed", 0, kNoLimit);
    if (const std::string limit = field("limit"); !limit.empty())
      row_.limit = means_no_limit(limit) ? kNoLimit : whole(limit, "a limit", 0, kNoLimit);
  }

  void add_point(const JsonValue& point) {
    const std::size_t axes = use_.has_z ? 3 : 2;
    if (!point.is_array() || point.size() < axes ||
        !std::ranges::all_of(point, [](const JsonValue& number) { return number.is_number(); }))
      refuse(formatted("expected numbers for {} as its coordinates", use_.wanted()));
    row_.position = {point[0].get<double>(), point[1].get<double>()};
    table_.rows.push_back(row_);
    if (use_.has_z) table_.zs.push_back(point[2].get<double>());
    if (use_.grows) {
      table_.names.push_back(std::exchange(name_, {}));
      table_.distances.push_back(std::exchange(distance_, std::nullopt));
    }
    row_.joins_previous = true;
  }

  Table& table_;
  TableUse use_;
  TableRow row_;
  std::string name_;
  std::optional<Length> distance_;
};

}  // namespace

Table read_geojson(Input& input, TableUse use) {
  const JsonValue root = parse_json(input);
  const Place place{.file = input.name()};
  if (!member(root, "type").is_string()) throw Error(place, "expected GeoJSON, found JSON without a 'type'");
  Table table{.file = input.name(), .is_geojson = true, .epsg_code = epsg_code_in(root)};
  FeatureReader reader(table, use);
  if (field_of(member(root, "type")) != "FeatureCollection") {
    reader.add(root);
  } else if (const JsonValue& features = member(root, "features"); features.is_array()) {
    for (const JsonValue& feature : features) reader.add(feature);
  }
  if (table.rows.empty()) throw Error(place, "expected at least one feature, found none");
  return table;
}

}  // namespace floodfront
