#include "jobs/sources/nearest_free.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "base/bits.hpp"
#include "base/random.hpp"

namespace floodfront::test {
namespace {

// Every free cell in reading order, so the first of equals wins.
std::optional<Point> naive_nearest(const BitGrid& ground, std::int64_t height, Wrap wrap,
                                   const Measure& measure, Point from) {
  std::optional<Point> best;
  double least = std::numeric_limits<double>::infinity();
  for_each_cell(ground, [&](std::int64_t x, std::int64_t row) {
    std::int64_t dx = std::abs(x - from.x);
    std::int64_t dy = std::abs(row % height - from.y % height);
    const std::int64_t dz = row / height - from.y / height;
    if (wrap == Wrap::kX || wrap == Wrap::kBoth) dx = std::min(dx, ground.width() - dx);
    if (wrap == Wrap::kY || wrap == Wrap::kBoth) dy = std::min(dy, height - dy);
    const auto square = [](std::int64_t cells, double step) {
      return static_cast<double>(cells * cells) * step * step;
    };
    const Spacing& step = measure.spacing;
    const double distance = measure.globe ? measure.globe->squared_chord(from.y, row, dx)
                                          : square(dx, step.x) + square(dy, step.y) + square(dz, step.z);
    if (distance >= least) return;
    least = distance;
    best = Point{x, row};
  });
  return best;
}

TEST(NearestFree, AgreesWithALookAtEveryCell) {
  Random random(16);
  const auto up_to = [&](std::int64_t most) { return random.between(1, most); };
  for (int round = 0; round < 1500; ++round) {
    const bool on_globe = round % 4 == 0;
    const std::int64_t width = up_to(round % 2 == 0 ? 260 : 9);
    const std::int64_t height = up_to(12);
    BitGrid ground(width, height * (on_globe ? 1 : up_to(4)));
    for (std::int64_t free = up_to(round % 3 == 0 ? 60 : 5); free > 1; --free)
      ground.set(up_to(width) - 1, up_to(ground.height()) - 1);
    Measure measure{.spacing = {2, static_cast<double>(up_to(3)), static_cast<double>(up_to(8))}};
    if (on_globe) measure.globe = globe_of(90, 360 / static_cast<double>(width), -15, height);
    const auto wrap = static_cast<Wrap>(up_to(4) - 1);
    const NearestFree nearest(ground, height, wrap, measure);
    for (int point = 0; point < 20; ++point) {
      const Point from{up_to(width) - 1, up_to(ground.height()) - 1};
      ASSERT_EQ(nearest.to(from), naive_nearest(ground, height, wrap, measure, from)) << round;
    }
  }
}

}  // namespace
}  // namespace floodfront::test
