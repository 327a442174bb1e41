// Which tile is visited when, and by which thread.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "expansion/nearest/agenda.hpp"

namespace floodfront::expansion {

inline constexpr int kVisitsBetweenReports = 256;

/// Each thread works through a region of whole rows of tiles without waiting for the others. If it has run
/// ahead of a walk that comes in later, those tiles are simply visited again. Tiles of neighbouring rows, the
/// last and the first among them, are never visited at once.
///
/// A `Call` names a `tile` that needs a visit. Each thread serves with a worker of its own, which has:
///   expect(tile)  a hint that the tile comes soon
///   visit(tile)   which returns a vector of the calls that follow, for the scheduler to empty
///   hear(call)    which returns the time of the visit; it runs on the thread that has the tile's region
///   take_stock()  after each batch of visits
///   report()      many times a second
template <class Call>
class Scheduler {
 public:
  Scheduler(TileIndex rows, TileIndex columns, int threads) : columns_(columns) {
    const std::int64_t count = std::clamp<std::int64_t>(rows / 2, 1, threads);
    const auto first_tile = [&](std::int64_t region) { return region * rows / count * columns; };
    for (std::int64_t region = 0; region < count; ++region)
      regions_.emplace_back(first_tile(region), first_tile(region + 1));
    awake_ = static_cast<int>(count);
  }

  [[nodiscard]] std::size_t regions() const { return regions_.size(); }

  /// Only before any thread serves. The time is 1 or more.
  void add(TileIndex tile, double time) { region_of(tile).agenda.add(tile, time); }

  void stop() { stopped_ = true; }
  [[nodiscard]] bool stopped() const { return stopped_; }

  /// Returns when no region is awake, as only work makes mail. It starts with region `first`, but any thread
  /// may take any region, since the system may give fewer threads than were asked for.
  template <class Worker>
  void serve(Worker& worker, std::size_t first) {
    constexpr std::size_t kLooksBeforeNaps = 10'000;
    std::size_t looks = 0;
    std::size_t visits = 0;
    for (std::size_t index = first; awake_ != 0 && !stopped_; ++index) {
      Region& region = regions_[index % regions_.size()];
      if (region.awake && !region.claimed && !region.claimed.exchange(true)) {
        for (looks = 0; region.awake && !stopped_;) {
          visits += work(worker, region, regions_[(index + 1) % regions_.size()]);
          if (visits >= kVisitsBetweenReports) {
            worker.report();
            visits = 0;
          }
        }
        region.claimed = false;
      } else if (++looks < kLooksBeforeNaps) {
        std::this_thread::yield();
      } else {
        worker.report();
        std::this_thread::sleep_for(std::chrono::microseconds(100));
      }
    }
  }

 private:
  struct alignas(kCacheLine) Region {
    Region(TileIndex first, TileIndex end) : agenda(first, end) {}

    Agenda agenda;
    std::atomic<bool> claimed = false;  // by a thread, which alone may use the agenda
    std::mutex boundary;                // for its first row, and the last row of the region before

    std::mutex mail_lock;  // for changes to all that follows
    std::vector<Call> mail;
    std::atomic<bool> has_mail = false;
    std::atomic<bool> awake = true;  // while it has work or mail
  };

  Region& region_of(TileIndex tile) {
    return *std::ranges::find_if(regions_, [&](const Region& any) { return any.agenda.covers(tile); });
  }

  // Visits some of the region's soonest tiles and says how many, or puts it to sleep.
  template <class Worker>
  std::size_t work(Worker& worker, Region& region, Region& next_region) {
    Agenda& agenda = region.agenda;
    read_mail(worker, region);
    if (agenda.empty()) {
      const std::scoped_lock lock(region.mail_lock);
      if (!region.has_mail) {
        region.awake = false;
        --awake_;
      }
      return 0;
    }
    const std::vector<TileIndex> tiles = agenda.take_soonest(kVisitsBetweenReports);
    const TileIndex margin = regions_.size() > 1 ? columns_ : 0;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      const TileIndex tile = tiles[i];
      if (i + 2 < tiles.size()) worker.expect(tiles[i + 2]);
      std::unique_lock lock((agenda.covers(tile - margin) ? next_region : region).boundary, std::defer_lock);
      if (!agenda.covers(tile - margin) || !agenda.covers(tile + margin)) {
        // A thread that slept would miss a hundred visits.
        while (!lock.try_lock()) std::this_thread::yield();
        read_mail(worker,
                  region);  // A call speaks of the tile as it was, so it must not come after this visit.
      }
      if (!agenda.cross_off(tile)) continue;
      std::vector<Call>& calls = worker.visit(tile);
      for (const Call& call : calls)
        agenda.covers(call.tile) ? agenda.add(call.tile, worker.hear(call)) : post(call);
      calls.clear();
    }
    worker.take_stock();
    return tiles.size();
  }

  void post(const Call& call) {
    Region& region = region_of(call.tile);
    const std::scoped_lock lock(region.mail_lock);
    region.mail.push_back(call);
    region.has_mail = true;
    if (region.awake) return;
    ++awake_;
    region.awake = true;
  }

  template <class Worker>
  void read_mail(Worker& worker, Region& region) {
    if (!region.has_mail) return;
    const std::scoped_lock lock(region.mail_lock);
    for (const Call& call : std::exchange(region.mail, {})) region.agenda.add(call.tile, worker.hear(call));
    region.has_mail = false;
  }

  TileIndex columns_;
  std::deque<Region> regions_;
  alignas(kCacheLine) std::atomic<int> awake_ = 0;  // of the regions
  std::atomic<bool> stopped_ = false;
};

}  // namespace floodfront::expansion
