#include "cli/options/plane_options.hpp"

#include "base/text.hpp"
#include "cli/console.hpp"
#include "render/pictures/picture.hpp"

namespace floodfront::cli {
namespace {

std::int64_t chosen_index(std::string_view flag_name, std::int64_t index, std::int64_t length) {
  if (index < length) return index;
  throw Error(formatted("{}: expected a number from 0 to {}, found {}", flag_name, length - 1, index));
}

}  // namespace

std::vector<Option> PlaneOptions::options() {
  return {integer_option("--plane", plane, 0, kMaxSide,
                         "Which plane of a grown volume, from 0 (default: the middle)", "Z"),
          integer_option("--frame", frame, 0, kMaxSide, "Which frame of a grown series (default: 0)", "T")};
}

std::string PlaneOptions::png(LoadedGrowth loaded, int size, int threads) const {
  const StackShape stack = loaded.placement.stack;
  const std::int64_t z = chosen_index("--plane", plane.value_or(stack.depth / 2), stack.depth);
  const std::int64_t t = chosen_index("--frame", frame.value_or(0), stack.frames);
  const bool has_costs = loaded.costs.has_value();
  const GrownMap grown = run_growth(std::move(loaded), {.owners = true, .contested = true, .distances = true},
                                    Progress("cells").execution(threads), t);
  render::GrownPlane shown = render::plane_of(grown, t * stack.depth + z);
  if (!has_costs) shown.unit = grown.unit;
  return render::plane_png(shown, size);
}

}  // namespace floodfront::cli
