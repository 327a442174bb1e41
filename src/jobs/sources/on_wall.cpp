#include "jobs/sources/on_wall.hpp"

#include <map>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "expansion/validate.hpp"
#include "jobs/sources/nearest_free.hpp"

namespace floodfront {
namespace {

class Settler {
 public:
  Settler(LoadedGame& loaded, OnWall on_wall)
      : loaded_(loaded), ground_(loaded.game.ground), on_wall_(on_wall) {}

  std::string settle(std::size_t point_count) {
    std::vector<Source>& sources = loaded_.game.sources;
    std::vector<Source> points(sources.end() - static_cast<std::ptrdiff_t>(point_count), sources.end());
    sources.resize(sources.size() - point_count);
    outside_ = static_cast<std::int64_t>(
        std::erase_if(points, [](const Source& point) { return point.length == 0; }));
    if (on_wall_ == OnWall::kSnap) snap(points);
    if (on_wall_ == OnWall::kDrop)
      walled_points_ = static_cast<std::int64_t>(
          std::erase_if(points, [&](const Source& point) { return !ground_.get(point.x, point.y); }));
    for (const Source& run : sources) walled_cells_ += walls_under(run, ground_);
    if (on_wall_ != OnWall::kKeep && walled_cells_ > 0) sources = free_parts(sources);
    leave_out_latecomers(points, sources);
    sources.insert(sources.end(), points.begin(), points.end());
    if (on_wall_ == OnWall::kKeep) {
      for (const Source& point : points) walled_points_ += walls_under(point, ground_);
      for (const Source& source : sources)
        for (std::int64_t x = expansion::first_wall(source, ground_); x < source.x + source.length; ++x)
          ground_.set(x, source.y);
    }
    return summary();
  }

 private:
  void snap(std::vector<Source>& points) {
    std::optional<NearestFree> nearest;
    for (Source& point : points) {
      if (ground_.get(point.x, point.y)) continue;
      if (!nearest)
        nearest.emplace(ground_, loaded_.placement.stack.height, loaded_.game.rules.wrap, loaded_.measure);
      const std::optional<Point> cell = nearest->to({point.x, point.y});
      if (!cell) throw Error("expected a free cell to move the points to, found only walls");
      point.x = static_cast<std::int32_t>(cell->x);
      point.y = static_cast<std::int32_t>(cell->y);
      ++walled_points_;
    }
  }

  [[nodiscard]] std::vector<Source> free_parts(std::span<const Source> runs) const {
    std::vector<Source> parts;
    for (Source rest : runs) {
      while (rest.length > 0) {
        const auto length = static_cast<std::int32_t>(expansion::first_wall(rest, ground_) - rest.x);
        if (length > 0) parts.push_back({rest.label, rest.x, rest.y, length});
        rest.x += length + 1;
        rest.length -= length + 1;
      }
    }
    return parts;
  }

  // The labels of an image come before all points. A player's own cell, given again, is no loss.
  void leave_out_latecomers(std::vector<Source>& points, std::span<const Source> runs) {
    const auto cell_of = [&](const Source& source) { return source.y * ground_.width() + source.x; };
    std::map<std::int64_t, Label> holders;
    for (const Source& point : points) holders.emplace(cell_of(point), 0);
    for (const Source& run : runs)
      for (auto cell = holders.lower_bound(cell_of(run));
           cell != holders.end() && cell->first < cell_of(run) + run.length; ++cell)
        cell->second = run.label;
    std::vector<Source> first_comers;
    for (const Source& point : points) {
      Label& holder = holders[cell_of(point)];
      if (holder == 0) {
        holder = point.label;
        first_comers.push_back(point);
      }
      if (holder != point.label) ++latecomers_;
    }
    points = std::move(first_comers);
  }

  [[nodiscard]] std::string summary() const {
    std::string text;
    const auto tell = [&text](std::string_view verb, std::int64_t count, std::string_view noun,
                              std::string_view rest) {
      if (count > 0)
        text += formatted("{}{} {} {}", text.empty() ? "" : "; ", verb, counted(count, noun), rest);
    };
    const std::string_view verb = on_wall_ == OnWall::kKeep ? "kept" : "left out";
    if (on_wall_ == OnWall::kSnap) {
      tell("moved", walled_points_, "point", "from a wall to the nearest free cell");
    } else {
      tell(verb, walled_points_, "point", "on a wall");
    }
    tell(verb, walled_cells_, "labelled cell", "on a wall");
    tell("left out", outside_, "point", "outside the map");
    tell("left out", latecomers_, "point", "on a taken cell");
    return text;
  }

  LoadedGame& loaded_;
  BitGrid& ground_;
  OnWall on_wall_;
  std::int64_t walled_points_ = 0;
  std::int64_t walled_cells_ = 0;
  std::int64_t outside_ = 0;
  std::int64_t latecomers_ = 0;
};

}  // namespace

std::int64_t walls_under(const Source& source, const BitGrid& ground) {
  std::int64_t walls = 0;
  for (std::int64_t x = expansion::first_wall(source, ground); x < source.x + source.length; ++x)
    walls += ground.get(x, source.y) ? 0 : 1;
  return walls;
}

std::string settle_sources(LoadedGame& loaded, std::size_t points, OnWall on_wall) {
  return Settler(loaded, on_wall).settle(points);
}

}  // namespace floodfront
