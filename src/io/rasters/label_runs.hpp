// From rows of labels, in a file or an array, to the sources of a game and its players' labels.
#pragma once

#include <cstring>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "floodfront/expansion.hpp"
#include "io/rasters/stack.hpp"

namespace floodfront {

/// The end of the run of equal values that starts at `x`.
template <class Value>
[[nodiscard]] std::size_t run_end(std::span<const Value> row, std::size_t x) {
  constexpr std::size_t kWords = 8;
  constexpr std::size_t kCellsInWord = kWordBits / (8 * sizeof(Value));
  constexpr Word kOnes = low_bits(8 * sizeof(Value));
  const Value value = row[x++];
  const Word repeated = ~Word{0} / kOnes * (static_cast<Word>(value) & kOnes);
  for (; x + kWords * kCellsInWord <= row.size(); x += kWords * kCellsInWord) {
    Word differences = 0;
    for (std::size_t i = 0; i < kWords; ++i) {
      Word word = 0;
      std::memcpy(&word, &row[x + i * kCellsInWord], sizeof word);
      differences |= word ^ repeated;
    }
    if (differences != 0) break;
  }
  while (x < row.size() && row[x] == value) ++x;
  return x;
}

/// Makes one source of each run of equal labels.
class SourcesBuilder {
 public:
  /// Messages name a cell by the `stack`, if there is one.
  explicit SourcesBuilder(std::string file, const StackShape* stack = nullptr)
      : file_(std::move(file)), stack_(stack) {}

  /// 0 is unlabelled, and so is the least int64, which is kNoData. Throws Error for any other value that is
  /// no Label, and may for more than kMaxPlayers labels.
  template <class Value>
  void add(std::span<const Value> row) {
    for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
      end = run_end(row, x);
      if (row[x] == 0 || std::cmp_equal(row[x], std::numeric_limits<std::int64_t>::min())) continue;
      if (!std::in_range<Label>(row[x])) refuse(static_cast<std::int64_t>(row[x]), x);
      if (sources_.size() == sources_.capacity()) check_players_with(static_cast<Label>(row[x]));
      sources_.push_back({static_cast<Label>(row[x]), static_cast<std::int32_t>(x),
                          static_cast<std::int32_t>(height_), static_cast<std::int32_t>(end - x)});
    }
    width_ = std::ssize(row);
    ++height_;
  }

  [[nodiscard]] std::int64_t width() const { return width_; }
  [[nodiscard]] std::int64_t height() const { return height_; }
  [[nodiscard]] std::vector<Source> finish() && { return std::move(sources_); }

 private:
  [[noreturn]] void refuse(std::int64_t label, std::size_t x) const;
  void check_players_with(Label next) const;

  std::string file_;
  const StackShape* stack_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<Source> sources_;
};

/// The labels that have a source, in ascending order.
[[nodiscard]] std::vector<Label> labels_of(std::span<const Source> sources);

/// Throws Error, at `place`, if the players `found` so far are past kMaxPlayers.
void check_player_count(std::int64_t found, const Place& place = {});

}  // namespace floodfront
