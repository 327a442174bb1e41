#include "io/rasters/builders.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "jobs/roster.hpp"

namespace floodfront {
namespace {

// A file with this many values, or changes of value, is surveyed no further for the message.
constexpr std::size_t kMostValuesFound = 1000;
constexpr std::int64_t kMostRunsSurveyed = std::int64_t{1} << 22;

template <class Value>
bool has_data(Value value) {
  return std::int64_t{value} != kNoData;
}

// The end of the run of equal values that starts at `x`. A stretch is all one value if it equals itself
// moved by one.
template <class Value>
std::size_t run_end(std::span<const Value> row, std::size_t x) {
  constexpr std::size_t kStretch = 16 / sizeof(Value);
  while (x + kStretch < row.size() && std::memcmp(&row[x], &row[x + 1], kStretch * sizeof(Value)) == 0)
    x += kStretch;
  while (x + 1 < row.size() && row[x] == row[x + 1]) ++x;
  return x + 1;
}

}  // namespace

void GroundBuilder::add(const RasterRow& row) {
  std::visit(
      [this](auto values) {
        flags_.assign(values.size(), 0);
        if (free_) return flag_listed(values);
        if (!found_.empty() || !flag_mask(values)) survey(values);
      },
      row);
  if (!found_.empty()) return;
  const std::size_t words = words_for(std::ssize(flags_));
  words_.resize(words_.size() + words);
  pack_nonzero(flags_, &words_[words_.size() - words]);
  ++height_;
}

BitGrid GroundBuilder::finish() && {
  if (!found_.empty()) refuse_values();
  return BitGrid::from_words(std::ssize(flags_), height_, std::move(words_));
}

template <class Value>
void GroundBuilder::flag_listed(std::span<const Value> row) {
  std::uint8_t* const flags = flags_.data();
  for (const ValueRange& range : *free_) {
    const auto from = std::max<std::int64_t>({range.least, std::numeric_limits<Value>::min(), kNoData + 1});
    const auto to = std::min<std::int64_t>(range.most, std::numeric_limits<Value>::max());
    if (from > to) continue;
    const auto least = static_cast<Value>(from);
    const auto most = static_cast<Value>(to);
    for (std::size_t x = 0; x < row.size(); ++x) {
      const Value value = row[x];
      flags[x] |= (value >= least) & (value <= most);
    }
  }
}

template <class Value>
bool GroundBuilder::flag_mask(std::span<const Value> row) {
  const auto is_free = [](Value value) -> bool { return value != 0 && has_data(value); };
  if (other_ == 0)
    if (const auto first = std::ranges::find_if(row, is_free); first != row.end()) other_ = *first;
  const auto other = static_cast<Value>(other_);
  std::uint8_t* const flags = flags_.data();
  std::uint8_t strays = 0;
  std::uint8_t zeros = 0;
  for (std::size_t x = 0; x < row.size(); ++x) {
    const Value value = row[x];
    flags[x] = is_free(value);
    strays |= is_free(value) & (value != other);
    zeros |= value == 0;
  }
  zero_seen_ |= zeros != 0;
  return strays == 0;
}

template <class Value>
void GroundBuilder::survey(std::span<const Value> row) {
  found_.insert(other_);
  if (zero_seen_) found_.insert(0);
  for (std::size_t x = 0; x < row.size(); x = run_end(row, x)) {
    if (has_data(row[x])) found_.insert(row[x]);
    if (found_.size() > kMostValuesFound || (++surveyed_ > kMostRunsSurveyed && found_.size() > 2))
      refuse_values();
  }
}

void GroundBuilder::refuse_values() const {
  constexpr std::size_t kShownAtEachEnd = 6;
  std::string list;
  std::size_t index = 0;
  for (const std::int64_t value : found_) {
    const bool shown = index < kShownAtEachEnd || index + kShownAtEachEnd >= found_.size();
    if (shown || index == kShownAtEachEnd)
      list += (index == 0 ? "" : ", ") + (shown ? std::to_string(value) : "...");
    ++index;
  }
  const bool partial = found_.size() > kMostValuesFound || surveyed_ > kMostRunsSurveyed;
  throw NotAMask(
      {.file = file_},
      formatted("expected a mask of 0 and at most one other value, found {}{} ({}); say which are free",
                partial ? "at least " : "", counted(std::ssize(found_), "value"), list));
}

void SourcesBuilder::add(const RasterRow& row) {
  std::visit([this](auto values) { add_runs(values); }, row);
  ++height_;
}

// Before the list doubles, so that too many players are refused early, and not as a lack of memory.
void SourcesBuilder::check_players_with(Label next) const {
  if (std::ssize(sources_) < kMaxPlayers ||
      std::max(next, std::ranges::max(sources_, {}, &Source::label).label) <= kMaxPlayers)
    return;
  const std::vector<Label> labels = labels_of(sources_);
  check_player_count(std::ssize(labels) + (std::ranges::binary_search(labels, next) ? 0 : 1),
                     {.file = file_});
}

template <class Value>
void SourcesBuilder::add_runs(std::span<const Value> row) {
  constexpr std::int64_t kLargest = std::numeric_limits<Label>::max();
  width_ = std::ssize(row);
  for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
    end = run_end(row, x);
    const std::int64_t label = row[x];
    if (label == 0 || label == kNoData) continue;
    if (label < 0 || label > kLargest)
      throw Error({.file = file_},
                  formatted("expected labels from 0 to {}, found the {}label {} at x={}, y={}",
                            with_commas(kLargest), label < 0 ? "negative " : "", label, x, height_));
    if (sources_.size() == sources_.capacity()) check_players_with(static_cast<Label>(label));
    sources_.push_back({.label = static_cast<Label>(label),
                        .x = static_cast<std::int32_t>(x),
                        .y = static_cast<std::int32_t>(height_),
                        .length = static_cast<std::int32_t>(end - x)});
  }
}

}  // namespace floodfront
