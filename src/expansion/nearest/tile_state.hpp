// What a tile keeps between visits.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "base/memory.hpp"
#include "expansion/nearest/tile.hpp"

namespace floodfront::expansion {

/// Hands out arrays that last as long as it does. Each thread has its own.
template <class Value>
class Arena {
 public:
  explicit Arena(std::size_t block_size) : block_size_(block_size) {}

  /// Replaces an array that has too little room. The old one is handed out again.
  void make_room(Value*& values, std::uint16_t& room, std::size_t needed) {
    if (room != 0 && needed <= room) return;
    if (spares_.size() <= needed + 1) spares_.resize(needed + 2);
    if (room != 0) spares_[room].push_back(values);
    room = std::max<std::size_t>(needed, 1);
    if (!spares_[room].empty()) {
      values = spares_[room].back();
      return spares_[room].pop_back();
    }
    if (room > rest_.size()) {
      ZeroedArray<Value>& block = blocks_.emplace_back(std::max<std::size_t>(room, block_size_));
      rest_ = {block.data(), block.size()};
    }
    values = std::exchange(rest_, rest_.subspan(room)).data();
    new_bytes += room * sizeof(Value);
  }

  std::int64_t new_bytes = 0;  ///< taken from the system since the caller cleared it

 private:
  std::size_t block_size_;
  std::vector<ZeroedArray<Value>> blocks_;
  std::span<Value> rest_;
  std::vector<std::vector<Value*>> spares_;  // by room
};

/// How much of a tile is up to date, as of its last visit. Each includes the ones before.
enum class Known : std::uint8_t { kNothing, kPart, kRim, kShares, kRecords };

/// All zero until the first visit.
class TileState {
 public:
  Known known;
  std::uint8_t summoned_from;  ///< a bit for each side with a better offer since the last visit

  [[nodiscard]] std::span<Stretch> along(TileSide side) const {
    return {rim_ + firsts_[side], rim_ + firsts_[side + 1]};
  }
  [[nodiscard]] std::span<const Share> shares() const { return {shares_, share_count_}; }
  [[nodiscard]] std::int64_t last_round() const { return last_round_; }

  /// Adds what is kept to a result.
  void recall(TileResult& result) const {
    for (const TileSide side : kTileSides)
      for (const Stretch& stretch : along(side)) result.rim[side].add() = stretch;
    for (const Share& share : shares()) result.shares.add() = share;
    result.last_round = std::max(result.last_round, last_round());
  }

  void keep_rim(const TileResult& result, Arena<Stretch>& stretches) {
    for (const TileSide side : kTileSides) firsts_[side + 1] = firsts_[side] + result.rim[side].size;
    stretches.make_room(rim_, rim_room_, firsts_.back());
    for (const TileSide side : kTileSides) copy_few(result.rim[side].all(), rim_ + firsts_[side]);
  }
  void keep_shares(const TileResult& result, Arena<Share>& shares) {
    share_count_ = result.shares.size;
    shares.make_room(shares_, share_room_, share_count_);
    copy_few(result.shares.all(), shares_);
    last_round_ = static_cast<std::uint32_t>(result.last_round);
  }

 private:
  // Unlike std::copy, it calls no function.
  template <class Value>
  static void copy_few(std::span<const Value> values, Value* to) {
    for (const Value& value : values) *to++ = value;
  }

  std::array<std::uint8_t, 5> firsts_;  // where each side's stretches start, and where the last end
  std::uint16_t rim_room_;
  std::uint16_t share_count_;
  std::uint16_t share_room_;
  std::uint32_t last_round_;
  Stretch* rim_;
  Share* shares_;
};

}  // namespace floodfront::expansion
