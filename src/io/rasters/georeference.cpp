#include "io/rasters/georeference.hpp"

#include <cmath>

namespace floodfront {
namespace {

constexpr std::uint16_t kGeographicKey = 2048;
constexpr std::uint16_t kProjectedKey = 3072;

// The keys are a header and then entries, of four numbers each: key, location, count, value. With a
// location, the value is an index into that tag.
std::optional<int> value_of(const std::vector<std::uint16_t>& keys, std::uint16_t key,
                            std::uint16_t location = 0) {
  for (std::size_t at = 4; at + 3 < keys.size(); at += 4)
    if (keys[at] == key && keys[at + 1] == location) return keys[at + 3];
  return std::nullopt;
}

bool refers_to_cell_centres(const std::vector<std::uint16_t>& keys) {
  constexpr std::uint16_t kRasterTypeKey = 1025;
  constexpr int kPixelIsPoint = 2;
  return value_of(keys, kRasterTypeKey) == kPixelIsPoint;
}

}  // namespace

std::optional<Affine> Georeference::affine() const {
  Affine grid;
  if (const std::vector<double>& tie = tie_points; pixel_scale.size() >= 2 && tie.size() >= 6) {
    const Position cell{pixel_scale[0], -pixel_scale[1]};
    grid = {{tie[3] - tie[0] * cell.x, tie[4] - tie[1] * cell.y}, {cell.x, 0}, {0, cell.y}};
  } else if (const std::vector<double>& matrix = transformation; matrix.size() == 16) {
    grid = {{matrix[3], matrix[7]}, {matrix[0], matrix[4]}, {matrix[1], matrix[5]}};
  } else {
    return std::nullopt;
  }
  if (refers_to_cell_centres(keys)) {
    grid.origin.x -= (grid.right.x + grid.down.x) / 2;
    grid.origin.y -= (grid.right.y + grid.down.y) / 2;
  }
  return grid;
}

double without_noise(double cells) {
  return std::abs(cells - std::round(cells)) < 1e-7 ? std::round(cells) : cells;
}

std::optional<Position> Georeference::to_cells(Position point) const {
  const std::optional<Affine> grid = affine();
  if (!grid) return std::nullopt;
  const auto [origin, right, down] = *grid;
  const double area = right.x * down.y - right.y * down.x;
  if (!std::isnormal(area)) return std::nullopt;
  const Position offset{point.x - origin.x, point.y - origin.y};
  return Position{without_noise((offset.x * down.y - offset.y * down.x) / area),
                  without_noise((offset.y * right.x - offset.x * right.y) / area)};
}

std::optional<bool> Georeference::in_degrees() const {
  constexpr std::uint16_t kModelKey = 1024;
  constexpr int kProjected = 1;
  constexpr int kGeographic = 2;
  const std::optional<int> model = value_of(keys, kModelKey);
  if (model == kProjected || model == kGeographic) return model == kGeographic;
  if (value_of(keys, kProjectedKey)) return false;
  return value_of(keys, kGeographicKey) ? std::optional(true) : std::nullopt;
}

std::optional<int> Georeference::epsg_code() const {
  constexpr int kUserDefined = 32767;
  std::optional<int> code = value_of(keys, kProjectedKey);
  if (!code) code = value_of(keys, kGeographicKey);
  return code == kUserDefined ? std::nullopt : code;
}

std::optional<int> Georeference::unit_code() const {
  constexpr std::uint16_t kAngleUnitKey = 2054;
  constexpr std::uint16_t kLengthUnitKey = 3076;
  return value_of(keys, in_degrees() == true ? kAngleUnitKey : kLengthUnitKey);
}

std::optional<double> Georeference::globe_radius() const {
  constexpr std::uint16_t kSemiMajorAxisKey = 2057;
  constexpr std::uint16_t kInKeyNumbers = 34736;
  const std::optional<int> index = value_of(keys, kSemiMajorAxisKey, kInKeyNumbers);
  return index && *index < std::ssize(key_numbers) ? std::optional(key_numbers[*index]) : std::nullopt;
}

std::optional<Position> Georeference::to_map(Position cells) const {
  const std::optional<Affine> grid = affine();
  if (!grid) return std::nullopt;
  const auto [origin, right, down] = *grid;
  return Position{origin.x + cells.x * right.x + cells.y * down.x,
                  origin.y + cells.x * right.y + cells.y * down.y};
}

}  // namespace floodfront
