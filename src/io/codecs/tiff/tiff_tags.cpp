#include "io/codecs/tiff/tiff_tags.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::uint32_t kPixelScaleTag = 33550;
constexpr std::uint32_t kTiePointsTag = 33922;
constexpr std::uint32_t kTransformationTag = 34264;
constexpr std::uint32_t kKeysTag = 34735;
constexpr std::uint32_t kKeyNumbersTag = 34736;
constexpr std::uint32_t kKeyTextTag = 34737;
constexpr std::uint32_t kMetadataTag = 42112;
constexpr std::uint32_t kNoDataTag = 42113;

// How libtiff hands a tag over depends on whether anything in the process has declared it.
template <class Value>
std::vector<Value> values_of(const TiffFile& file, std::uint32_t tag, TIFFDataType type) {
  const TIFFField* field = TIFFFindField(file.get(), tag, TIFF_ANY);
  if (field == nullptr || TIFFFieldDataType(field) != type) return {};
  const Value* values = nullptr;
  std::uint32_t count = 0;
  if (TIFFFieldPassCount(field) == 0) {
    if (type != TIFF_ASCII || TIFFGetField(file.get(), tag, &values) == 0 || values == nullptr) return {};
    while (values[count] != 0) ++count;
  } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
    TIFFGetField(file.get(), tag, &count, &values);
  } else {
    std::uint16_t short_count = 0;
    TIFFGetField(file.get(), tag, &short_count, &values);
    count = short_count;
  }
  return values == nullptr ? std::vector<Value>() : std::vector<Value>(values, values + count);
}

std::string text_of(const TiffFile& file, std::uint32_t tag) {
  const std::vector<char> text = values_of<char>(file, tag, TIFF_ASCII);
  return {text.begin(), std::ranges::find(text, '\0')};
}

void declare(const TiffFile& file, std::uint32_t tag, TIFFDataType type) {
  static std::array<char, 8> name{"GeoTIFF"};
  const bool text = type == TIFF_ASCII;
  const short count = text ? TIFF_VARIABLE : TIFF_VARIABLE2;
  const TIFFFieldInfo field{
      tag, count, count, type, FIELD_CUSTOM, 1, static_cast<unsigned char>(!text), name.data()};
  file.check(TIFFMergeFieldInfo(file.get(), &field, 1) == 0);
}

template <class Value>
void set_values(const TiffFile& file, std::uint32_t tag, TIFFDataType type,
                const std::vector<Value>& values) {
  if (values.empty()) return;
  declare(file, tag, type);
  file.check(TIFFSetField(file.get(), tag, static_cast<std::uint32_t>(values.size()), values.data()) != 0);
}

void set_text(const TiffFile& file, std::uint32_t tag, const std::string& text) {
  if (text.empty()) return;
  declare(file, tag, TIFF_ASCII);
  file.check(TIFFSetField(file.get(), tag, text.c_str()) != 0);
}

bool fits_the_tags(Position pixel) {
  return std::min(pixel.x, pixel.y) > 1e-9 && std::max(pixel.x, pixel.y) < 1e9;
}

std::string imagej_lines(const Calibration& calibration) {
  std::string lines = formatted("unit={}\n", calibration.unit);
  if (!calibration.y_unit.empty()) lines += formatted("yunit={}\n", calibration.y_unit);
  if (!calibration.z_unit.empty()) lines += formatted("zunit={}\n", calibration.z_unit);
  if (calibration.plane_step) lines += formatted("spacing={}\n", *calibration.plane_step);
  for (std::size_t axis = 0; axis < calibration.origin.size(); ++axis)
    if (calibration.origin[axis] != 0)
      lines += formatted("{}origin={}\n", "xyz"[axis], calibration.origin[axis]);
  return lines;
}

}  // namespace

std::optional<Georeference> read_georeference(const TiffFile& file) {
  Georeference tags{.pixel_scale = values_of<double>(file, kPixelScaleTag, TIFF_DOUBLE),
                    .tie_points = values_of<double>(file, kTiePointsTag, TIFF_DOUBLE),
                    .transformation = values_of<double>(file, kTransformationTag, TIFF_DOUBLE),
                    .keys = values_of<std::uint16_t>(file, kKeysTag, TIFF_SHORT),
                    .key_numbers = values_of<double>(file, kKeyNumbersTag, TIFF_DOUBLE),
                    .key_text = text_of(file, kKeyTextTag)};
  if (tags.tie_points.empty() && tags.transformation.empty()) return std::nullopt;
  return tags;
}

std::optional<double> read_no_data(const TiffFile& file, const Place& place) {
  const std::string tag = text_of(file, kNoDataTag);
  const std::string_view text = trimmed(tag);
  if (text.empty()) return std::nullopt;
  if (const std::optional<double> number = parse_real(text)) return number;
  // Microsoft's C library printed NaN and infinity so, padded with zeros.
  const std::string word =
      lower_case(text.substr(0, text.find_last_not_of('0') + 1).substr(text.starts_with('-') ? 1 : 0));
  if (word == "1.#qnan" || word == "1.#snan" || word == "1.#ind") return NAN;
  if (word == "1.#inf") return text.starts_with('-') ? -INFINITY : INFINITY;
  throw Error(place, formatted("expected a number as NoData, found {}", in_quotes(text)));
}

bool has_scaled_values(const TiffFile& file) {
  const std::string metadata = text_of(file, kMetadataTag);
  return parse_real(text_after(metadata, R"(role="scale">)", "<")).value_or(1) != 1 ||
         parse_real(text_after(metadata, R"(role="offset">)", "<")).value_or(0) != 0;
}

void write_axes(const TiffFile& file, const Placement& placement) {
  const StackShape& stack = placement.stack;
  std::string lines;
  if (stack.planes() > 1) lines += formatted("images={}\n", stack.planes());
  if (stack.depth > 1) lines += formatted("slices={}\n", stack.depth);
  if (stack.frames > 1) lines += formatted("frames={}\n", stack.frames);
  if (stack.depth > 1 && stack.frames > 1) lines += "hyperstack=true\n";
  if (const std::optional<FrameStep>& step = placement.frame_step; step && stack.frames > 1)
    lines += formatted("finterval={}\ntunit={}\n", step->length, step->unit);
  if (placement.calibration && fits_the_tags(placement.calibration->pixel)) {
    lines += imagej_lines(*placement.calibration);
    file.check(TIFFSetField(file.get(), TIFFTAG_RESOLUTIONUNIT, RESUNIT_NONE) != 0 &&
               TIFFSetField(file.get(), TIFFTAG_XRESOLUTION, 1 / placement.calibration->pixel.x) != 0 &&
               TIFFSetField(file.get(), TIFFTAG_YRESOLUTION, 1 / placement.calibration->pixel.y) != 0);
  }
  if (lines.empty()) return;
  file.check(TIFFSetField(file.get(), TIFFTAG_IMAGEDESCRIPTION, ("ImageJ=1.11a\n" + lines).c_str()) != 0);
}

void write_georeference(const TiffFile& file, const Georeference& georeference, const std::string& no_data) {
  set_values(file, kPixelScaleTag, TIFF_DOUBLE, georeference.pixel_scale);
  set_values(file, kTiePointsTag, TIFF_DOUBLE, georeference.tie_points);
  set_values(file, kTransformationTag, TIFF_DOUBLE, georeference.transformation);
  set_values(file, kKeysTag, TIFF_SHORT, georeference.keys);
  set_values(file, kKeyNumbersTag, TIFF_DOUBLE, georeference.key_numbers);
  set_text(file, kKeyTextTag, georeference.key_text);
  set_text(file, kNoDataTag, no_data);
}

}  // namespace floodfront
