// Whole rows of tiles that one thread at a time works on, and how threads keep out of each other's way.
#pragma once

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "expansion/nearest/agenda.hpp"
#include "expansion/nearest/visit.hpp"

namespace floodfront::expansion {

/// It is held for one visit at most, and a thread that slept would miss a hundred.
class alignas(64) SpinLock {
 public:
  void lock() {
    while (held_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_ = false;
};

/// A region is awake while it has work or mail. The game is over when none is, as only work makes mail.
class Region {
 public:
  /// `awake` counts the regions that are, and a new one is.
  Region(TileIndex first_in, TileIndex end_in, std::atomic<int>& awake)
      : first(first_in), end(end_in), agenda(first, end), awake_count_(awake) {
    ++awake_count_;
  }

  const TileIndex first;
  const TileIndex end;
  Agenda agenda;

  /// A visit reads the rims around it. So it holds this if it is to the region's first row, or to the last
  /// row of the region before.
  SpinLock boundary;

  /// Whether the region is awake, and now the caller's until it rests.
  [[nodiscard]] bool claim() {
    Status waiting = kWaiting;
    return status_ == kWaiting && status_.compare_exchange_strong(waiting, kClaimed);
  }

  /// For an empty agenda. Returns false if there is mail.
  [[nodiscard]] bool rest() {
    const std::scoped_lock lock(mail_lock_);
    if (has_mail_) return false;
    status_ = kAsleep;
    --awake_count_;
    return true;
  }

  void post(const Summons& summons) {
    const std::scoped_lock lock(mail_lock_);
    mail_.push_back(summons);
    has_mail_ = true;
    if (status_ != kAsleep) return;
    ++awake_count_;
    status_ = kWaiting;
  }

  template <class Read>
  void read_mail(Read read) {
    if (!has_mail_) return;
    const std::scoped_lock lock(mail_lock_);
    for (const Summons& summons : mail_) read(summons);
    mail_.clear();
    has_mail_ = false;
  }

 private:
  enum Status : std::uint8_t { kAsleep, kWaiting, kClaimed };

  SpinLock mail_lock_;
  std::vector<Summons> mail_;
  std::atomic<bool> has_mail_ = false;
  std::atomic<Status> status_ = kWaiting;
  std::atomic<int>& awake_count_;
};

}  // namespace floodfront::expansion
