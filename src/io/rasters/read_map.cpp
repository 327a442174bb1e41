#include "io/rasters/raster.hpp"

#include "io/rasters/costs_builder.hpp"
#include "io/rasters/ground_builder.hpp"
#include "io/rasters/label_runs.hpp"

namespace floodfront {

MapLayer read_layer(Input& input, Format format, Role role, const ValueSet& free, const Warn& warn,
                    bool may_be_stack) {
  MapLayer layer{.file = input.name()};
  StackShape stack;
  GroundBuilder ground(layer.file, free);
  SourcesBuilder sources(layer.file, &stack);
  CostsBuilder costs;
  const TakeRow take_ground = [&](const RasterRow& row) { ground.add(row); };
  const TakeRow take_sources = [&](const RasterRow& row) {
    std::visit([&](auto labels) { sources.add(labels); }, row);
  };
  const bool is_map = role == Role::kMap;
  RasterRequest request{
      .take = is_map ? take_ground : take_sources, .stack = may_be_stack ? &stack : nullptr, .free = free};
  if (role == Role::kCosts) {
    request.take = [&](const RasterRow& row) { costs.add(row); };
    request.take_reals = [&](std::span<const double> row) { costs.add_reals(row); };
  }

  if (format == Format::kJudgeGame || (format == Format::kMovingAi && !is_map))
    refuse_format(input, format, role);
  if (format == Format::kTiff || format == Format::kPng || format == Format::kNetpbm)
    warn_of_sidecars(input, warn);
  if (format == Format::kTiff) layer.placement = read_tiff(input, request, warn);
  if (format == Format::kPng) read_png(input, role == Role::kSources ? role : Role::kMap, request.take, warn);
  if (format == Format::kNpy) read_npy(input, request, warn);
  if (format == Format::kNetpbm) read_netpbm(input, request.take);
  if (format == Format::kMovingAi) read_moving_ai(input, request.take);
  if (format == Format::kNumbers) read_text_grid(input, request, {}, warn);
  if (format == Format::kDrawing) read_text_grid(input, {take_sources}, take_ground, warn);

  layer.is_mask = ground.has_zeros_as_walls() && format != Format::kDrawing && format != Format::kMovingAi;
  if (is_map || format == Format::kDrawing) layer.ground = std::move(ground).finish();
  if (role == Role::kCosts) std::move(costs).finish(layer);
  layer.width = layer.ground ? layer.ground->width() : sources.width();
  layer.height = layer.ground ? layer.ground->height() : sources.height();
  layer.sources = std::move(sources).finish();
  stack.height = layer.height / stack.planes();
  layer.placement.stack = stack;
  return layer;
}

}  // namespace floodfront
