#include "io/rasters/ground_builder.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "io/rasters/label_runs.hpp"
#include "io/rasters/raster.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

// A file with this many values, or changes of value, is surveyed no further for the message.
constexpr std::size_t kMostValuesFound = 1000;
constexpr std::int64_t kMostRunsSurveyed = std::int64_t{1} << 22;

template <class Value>
bool has_data(Value value) {
  return std::int64_t{value} != kNoData;
}

}  // namespace

ValueSet parse_value_set(std::string_view text) {
  ValueSet values;
  for (const std::string_view item : list_items(text)) {
    const std::size_t dash = item.find('-', 1);
    const std::optional<std::int64_t> least = parse_whole(trimmed(item.substr(0, dash)));
    const std::optional<std::int64_t> most =
        dash == std::string_view::npos ? least : parse_whole(trimmed(item.substr(dash + 1)));
    if (!least || !most || *least > *most)
      throw Error(formatted("expected whole numbers or rising ranges, such as 0 or 1,250-255, found {}",
                            in_quotes(text)));
    values.push_back({*least, *most});
  }
  return values;
}

void GroundBuilder::add(const RasterRow& row) {
  std::visit(
      [this](auto values) {
        flags_.assign(values.size(), 0);
        if (!free_.empty()) return flag_listed(values);
        if (!found_.empty() || !flag_mask(values)) survey(values);
      },
      row);
  if (!found_.empty()) return;
  if (rows_++ == 0) ground_.start(std::ssize(flags_));
  ground_.add_row(flags_);
}

BitGrid GroundBuilder::finish() && {
  if (!found_.empty()) refuse_values();
  return ground_.finish();
}

template <class Value>
void GroundBuilder::flag_listed(std::span<const Value> row) {
  std::uint8_t* const flags = flags_.data();
  for (const ValueRange& range : free_) {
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
  for (std::size_t x = 0; x < row.size(); ++x) {
    const Value value = row[x];
    flags[x] = is_free(value);
    strays |= is_free(value) & (value != other);
  }
  zero_seen_ = zero_seen_ || std::ranges::count(row, 0) > 0;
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
  throw NotAMask({.file = file_},
                 formatted("expected a mask of 0 and at most one other value, found {}{} ({})",
                           partial ? "at least " : "", counted(std::ssize(found_), "value"), list));
}

}  // namespace floodfront
