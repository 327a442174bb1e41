#include "io/rasters/raster.hpp"

#include "io/rasters/ground_builder.hpp"
#include "io/rasters/label_runs.hpp"

namespace floodfront {

MapLayer read_layer(Input& input, Format format, Role role, const ValueSet& free, const Warn& warn) {
  MapLayer layer{.file = input.name()};
  GroundBuilder ground(layer.file, free);
  SourcesBuilder sources(layer.file);
  const TakeRow take_ground = [&](const RasterRow& row) { ground.add(row); };
  const TakeRow take_sources = [&](const RasterRow& row) {
    std::visit([&](auto labels) { sources.add(labels); }, row);
  };
  const bool is_map = role == Role::kMap;
  const TakeRow& take = is_map ? take_ground : take_sources;

  if (format == Format::kJudgeGame || (format == Format::kMovingAi && !is_map))
    refuse_format(input, format, role);
  if (format == Format::kTiff || format == Format::kPng || format == Format::kNetpbm)
    warn_of_sidecars(input, warn);
  if (format == Format::kTiff) layer.placement = read_tiff(input, free, take, warn);
  if (format == Format::kPng) read_png(input, role, take, warn);
  if (format == Format::kNpy) read_npy(input, take);
  if (format == Format::kNetpbm) read_netpbm(input, take);
  if (format == Format::kMovingAi) read_moving_ai(input, take);
  if (format == Format::kNumbers) read_text_grid(input, take, {}, warn);
  if (format == Format::kDrawing) read_text_grid(input, take_sources, take_ground, warn);

  layer.is_mask = ground.has_zeros_as_walls() && format != Format::kDrawing && format != Format::kMovingAi;
  if (is_map || format == Format::kDrawing) layer.ground = std::move(ground).finish();
  layer.width = layer.ground ? layer.ground->width() : sources.width();
  layer.height = layer.ground ? layer.ground->height() : sources.height();
  layer.sources = std::move(sources).finish();
  return layer;
}

}  // namespace floodfront
