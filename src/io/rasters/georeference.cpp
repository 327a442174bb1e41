#include "io/rasters/georeference.hpp"

#include <cmath>

namespace floodfront {
namespace {

constexpr std::uint16_t kGeographicKey = 2048;
constexpr std::uint16_t kProjectedKey = 3072;

// A point in map units is origin + x * right + y * down, for x and y in cells.
struct Affine {
  Position origin;
  Position right;
  Position down;
};

// The keys are a header and then entries, of four numbers each: key, location, count, value.
std::optional<int> value_of(const std::vector<std::uint16_t>& keys, std::uint16_t key) {
  for (std::size_t at = 4; at + 3 < keys.size(); at += 4)
    if (keys[at] == key && keys[at + 1] == 0) return keys[at + 3];
  return std::nullopt;
}

bool refers_to_cell_centres(const std::vector<std::uint16_t>& keys) {
  constexpr std::uint16_t kRasterTypeKey = 1025;
  constexpr int kPixelIsPoint = 2;
  return value_of(keys, kRasterTypeKey) == kPixelIsPoint;
}

std::optional<Affine> affine_of(const Georeference& tags) {
  Affine affine;
  if (const std::vector<double>& tie = tags.tie_points; tags.pixel_scale.size() >= 2 && tie.size() >= 6) {
    const Position cell{tags.pixel_scale[0], -tags.pixel_scale[1]};
    affine = {{tie[3] - tie[0] * cell.x, tie[4] - tie[1] * cell.y}, {cell.x, 0}, {0, cell.y}};
  } else if (const std::vector<double>& matrix = tags.transformation; matrix.size() == 16) {
    affine = {{matrix[3], matrix[7]}, {matrix[0], matrix[4]}, {matrix[1], matrix[5]}};
  } else {
    return std::nullopt;
  }
  if (refers_to_cell_centres(tags.keys)) {
    affine.origin.x -= (affine.right.x + affine.down.x) / 2;
    affine.origin.y -= (affine.right.y + affine.down.y) / 2;
  }
  return affine;
}

// A point on the line between two cells belongs to the later one, whichever way the division rounded.
double without_noise(double cells) {
  return std::abs(cells - std::round(cells)) < 1e-7 ? std::round(cells) : cells;
}

}  // namespace

std::optional<Position> Georeference::to_cells(Position point) const {
  const std::optional<Affine> affine = affine_of(*this);
  if (!affine) return std::nullopt;
  const auto [origin, right, down] = *affine;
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

std::optional<Position> Georeference::to_map(Position cells) const {
  const std::optional<Affine> affine = affine_of(*this);
  if (!affine) return std::nullopt;
  const auto [origin, right, down] = *affine;
  return Position{origin.x + cells.x * right.x + cells.y * down.x,
                  origin.y + cells.x * right.y + cells.y * down.y};
}

}  // namespace floodfront
