#include "io/rasters/read_map.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/foreign.hpp"
#include "io/rasters/builders.hpp"
#include "io/rasters/text_grid.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

using namespace std::string_view_literals;

enum class MapFormat { kPng, kTiff, kNpy, kNetpbm, kMovingAi, kText };

constexpr std::size_t kSignatureBytes = 64;

MapFormat format_at(std::string_view head) {
  if (head.starts_with("\x89PNG")) return MapFormat::kPng;
  if (head.starts_with("\x93NUMPY")) return MapFormat::kNpy;
  for (const std::string_view tiff : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})
    if (head.starts_with(tiff)) return MapFormat::kTiff;
  if (head.size() > 2 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' &&
      head.find_first_of(" \t\r\n#") == 2)
    return MapFormat::kNetpbm;
  head.remove_prefix(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
  const std::vector<std::string_view> words =
      split_words(head.substr(0, std::min(head.find_first_of("\r\n"), kSignatureBytes)), 3);
  return words.size() == 2 && lower_case(words[0]) == "type" ? MapFormat::kMovingAi : MapFormat::kText;
}

MapFormat format_of(Input& input) {
  const std::string_view head = input.peek(kSignatureBytes).substr(0, kSignatureBytes);
  if (const MapFormat format = format_at(head); format != MapFormat::kText) return format;
  const MapFormat decoded = format_at(input.peek_text(kSignatureBytes * sizeof(char32_t)));
  return decoded == MapFormat::kNetpbm || decoded == MapFormat::kMovingAi ? decoded : MapFormat::kText;
}

Placement read_image(Input& input, MapFormat format, RasterUse use, const ValueSet& free, const TakeRow& take,
                     const Warn& warn) {
  if (format == MapFormat::kTiff) return read_tiff(input, free, take, warn);
  if (format == MapFormat::kPng) read_png(input, use, take, warn);
  if (format == MapFormat::kNpy) read_npy(input, take);
  if (format == MapFormat::kNetpbm) read_netpbm(input, take);
  if (format == MapFormat::kMovingAi) read_moving_ai(input, take);
  return {};
}

Layer read_layer(Input& input, RasterUse use, const std::optional<ValueSet>& free, const Warn& warn) {
  Layer layer{.file = input.name()};
  GroundBuilder ground(layer.file, free);
  SourcesBuilder sources(layer.file);
  const TakeRow take_ground = [&](const RasterRow& row) { ground.add(row); };
  const TakeRow take_sources = [&](const RasterRow& row) { sources.add(row); };
  const TakeRow& take = use == RasterUse::kMap ? take_ground : take_sources;

  if (const std::optional<std::string_view> foreign = foreign_format_of(input))
    throw Error({.file = layer.file},
                formatted("expected PNG, TIFF, PGM, PBM, .npy, CSV or text, found {}", *foreign));
  const MapFormat format = format_of(input);
  if (format == MapFormat::kNetpbm) input.decode_text();
  if (format == MapFormat::kMovingAi && use == RasterUse::kLabels)
    throw Error({.file = layer.file}, "expected sources, found a MovingAI map; give it as --map");
  bool drawing = false;
  if (format != MapFormat::kText) {
    layer.placement = read_image(input, format, use, free.value_or(ValueSet()), take, warn);
  } else if (const TextLayout text = text_layout_of(input, use); text.kind == TextKind::kPoints) {
    layer.points = read_source_table(input, warn);
  } else {
    drawing = text.kind == TextKind::kDrawing;
    read_text_grid(input, text, drawing ? take_sources : take, take_ground, warn);
  }

  if (drawing || use == RasterUse::kMap) layer.ground = std::move(ground).finish();
  layer.is_mask = use == RasterUse::kMap && !free && !drawing && format != MapFormat::kMovingAi;
  layer.width = layer.ground ? layer.ground->width() : sources.width();
  layer.height = layer.ground ? layer.ground->height() : sources.height();
  layer.sources = std::move(sources).finish();
  return layer;
}

}  // namespace

Layer read_map_layer(Input& input, const std::optional<ValueSet>& free, const Warn& warn) {
  return read_layer(input, RasterUse::kMap, free, warn);
}

Layer read_sources_layer(Input& input, const Warn& warn) {
  return read_layer(input, RasterUse::kLabels, std::nullopt, warn);
}

bool starts_like_map(Input& input) {
  // The judges' input starts with a digit, and may be typed in, so that more bytes would be long in coming.
  if (input.peek(1).substr(0, 1).find_first_of("0123456789") == 0) return false;
  return format_of(input) != MapFormat::kText;
}

}  // namespace floodfront
