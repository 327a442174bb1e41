#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "expansion/nearest/agenda.hpp"
#include "expansion/nearest/visit.hpp"

namespace floodfront::expansion {

/// Whole rows of tiles that one thread at a time works on.
struct alignas(kCacheLine) Region {
  Region(TileIndex first, TileIndex end) : agenda(first, end) {}

  Agenda agenda;
  std::atomic<bool> claimed = false;  ///< by a thread, which alone may use the agenda

  /// A visit reads the rims around it. So it holds this if it is to the region's first row, or to the last
  /// row of the region before.
  std::mutex boundary;

  std::mutex mail_lock;  ///< for changes to all that follows
  std::vector<Summons> mail;
  std::atomic<bool> has_mail = false;
  std::atomic<bool> awake = true;  ///< while it has work or mail
};

}  // namespace floodfront::expansion
