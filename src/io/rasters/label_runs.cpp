#include "io/rasters/label_runs.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace floodfront {
namespace {

std::vector<Label> dense_labels(std::span<const Source> sources, Label largest) {
  std::vector<Word> seen(largest / kWordBits + 1);
  for (const Source& source : sources) seen[source.label / kWordBits] |= Word{1} << source.label % kWordBits;
  std::vector<Label> labels;
  labels.reserve(count_bits(seen));
  for (std::size_t word = 0; word < seen.size(); ++word)
    for_each_bit(seen[word], [&](int bit) { labels.push_back(static_cast<Label>(word * kWordBits + bit)); });
  return labels;
}

std::vector<Label> sparse_labels(std::span<const Source> sources) {
  // An object's label comes again in every row that it spans; a small cache spares the sort most of those.
  std::vector<Label> recent(std::size_t{1} << 14);
  std::vector<Label> labels;
  for (const Source& source : sources) {
    Label& slot = recent[source.label * 0x9E3779B1U >> 18];
    if (slot != source.label) labels.push_back(slot = source.label);
  }
  if (!std::ranges::is_sorted(labels)) std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  return labels;
}

}  // namespace

void SourcesBuilder::refuse(std::int64_t label, std::size_t x) const {
  const StackShape stack = stack_ != nullptr ? *stack_ : StackShape();
  throw Error({.file = file_},
              formatted("expected labels from 0 to {}, found the {}label {} at {}",
                        with_commas(std::numeric_limits<Label>::max()), label < 0 ? "negative " : "", label,
                        stack.cell_name(static_cast<std::int64_t>(x), height_)));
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

std::vector<Label> labels_of(std::span<const Source> sources) {
  if (sources.empty()) return {};
  const Label largest = std::ranges::max(sources, {}, &Source::label).label;
  return largest / kWordBits <= sources.size() ? dense_labels(sources, largest) : sparse_labels(sources);
}

void check_player_count(std::int64_t found, const Place& place) {
  if (found > kMaxPlayers)
    throw Error(place, formatted("the sources are past the limit of {} players", with_commas(kMaxPlayers)));
}

}  // namespace floodfront
