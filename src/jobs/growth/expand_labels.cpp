#include "floodfront/labels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "expansion/request.hpp"
#include "io/rasters/label_runs.hpp"

namespace floodfront {

void expand_labels(const LabelImage& image, double distance, const Execution& execution) {
  const StackShape stack{.height = image.height, .depth = image.depth, .is_volume = image.depth != 1};
  std::int64_t cells = 0;
  expansion::with_values(image.labels, [&](auto labels) { cells = std::ssize(labels); });
  // In doubles the product cannot overflow, and it is exact for any array that fits in memory.
  if (std::min({image.width, image.height, image.depth}) < 0 || static_cast<double>(image.width) *
                                                                        static_cast<double>(image.height) *
                                                                        static_cast<double>(image.depth) !=
                                                                    static_cast<double>(cells))
    throw Error(formatted("expected {} labels, found {}", stack.size_name(image.width), with_commas(cells)));
  if (cells == 0) return;
  stack.check_size(image.width, {});

  SourcesBuilder builder("", &stack);
  GrowthRecords records;
  expansion::with_values(image.labels, [&]<class Value>(std::span<Value> labels) {
    for (std::int64_t first = 0; first < cells; first += image.width)
      builder.add<Value>(labels.subspan(first, image.width));
    records.owners = labels;
  });
  Growth growth{.width = image.width,
                .height = image.height,
                .depth = image.depth,
                .sources = std::move(builder).finish(),
                .spacing = image.spacing};
  for (const Label label : labels_of(growth.sources)) growth.growers.push_back({label, distance});
  static_cast<void>(grow(growth, records, execution));
}

}  // namespace floodfront
