#include "io/codecs/tiff/tiff_tags.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "io/codecs/tiff/tiff_file.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

std::string description_of(const TiffFile& file) {
  const char* text = nullptr;
  return TIFFGetField(file.get(), TIFFTAG_IMAGEDESCRIPTION, &text) != 0 && text != nullptr ? text : "";
}

std::string_view value_after(std::string_view description, std::string_view key) {
  return trimmed(text_after(description, key, "\r\n,"));
}

// ImageJ and tifffile may give a stack one directory, and its length in words.
std::int64_t pages_described(std::string_view description) {
  if (!value_after(description, R"("truncated":)").starts_with("true"))
    return parse_integer(imagej_value(description, "images")).value_or(1);
  const std::vector<std::string_view> sides = list_items(text_after(description, R"("shape": [)", "]"));
  double pages = 1;
  for (std::size_t axis = 0; axis + 2 < sides.size(); ++axis) pages *= parse_decimal(sides[axis]).value_or(1);
  return pages >= 1 ? static_cast<std::int64_t>(std::min(pages, 1e18)) : 1;
}

// OME's default unit is the micrometre. Its sign is written in several ways, and is "u" to ImageJ.
std::string ome_unit(std::string_view description, std::string_view attribute) {
  const std::string_view unit = ome_value(description, "Pixels", attribute);
  for (const std::string_view micrometre : {"", "\u00B5m", "\u03BCm", "&#181;m", "&#xB5;m", "&#xb5;m"})
    if (unit == micrometre) return "um";
  return std::string(unit);
}

// A size of 0.65 is stored as its inverse in seven digits. Taken as 0.6500002, ten cells would be past 6.5.
double as_it_was_typed(double size) {
  const double typed = parse_real(formatted("{:.4g}", size)).value_or(size);
  return std::abs(typed - size) <= 1e-6 * size ? typed : size;
}

std::optional<FrameStep> frame_step_of(std::string_view description) {
  const bool imagej = description.starts_with("ImageJ=");
  const std::optional<double> length = parse_decimal(
      imagej ? imagej_value(description, "finterval") : ome_value(description, "Pixels", "TimeIncrement"));
  const std::string_view unit =
      imagej ? imagej_value(description, "tunit") : ome_value(description, "Pixels", "TimeIncrementUnit");
  if (!length) return std::nullopt;
  return FrameStep{*length, std::string(unit.empty() ? "sec" : unit)};
}

// ImageJ keeps the proportions of a cell even where its lengths have no unit.
bool has_long_cells(std::string_view description, const Calibration& found) {
  const bool is_volume = parse_integer(imagej_value(description, "slices")) > 1;
  return description.starts_with("ImageJ=") &&
         (found.pixel.y != found.pixel.x ||
          (is_volume && found.plane_step > 0 && found.plane_step != found.pixel.x));
}

std::optional<Calibration> calibration_of(const TiffFile& file, std::string_view description) {
  const auto size_at = [&](std::uint32_t tag) {
    return file.number<float>(tag) > 0 ? as_it_was_typed(1.0 / file.number<float>(tag)) : 1;
  };
  const auto ome_size = [&](std::string_view name) {
    return parse_real(ome_value(description, "Pixels", name));
  };
  Calibration found{.pixel = {size_at(TIFFTAG_XRESOLUTION), size_at(TIFFTAG_YRESOLUTION)}};
  if (const std::optional<double> width = ome_size("PhysicalSizeX")) {
    found = {ome_unit(description, "PhysicalSizeXUnit"), {*width, *width}};
    if (const std::optional<double> height = ome_size("PhysicalSizeY")) {
      found.pixel.y = *height;
      found.y_unit = ome_unit(description, "PhysicalSizeYUnit");
    }
    found.plane_step = ome_size("PhysicalSizeZ");
    if (found.plane_step) found.z_unit = ome_unit(description, "PhysicalSizeZUnit");
  } else if (description.starts_with("ImageJ=")) {
    found.unit = imagej_value(description, "unit");
    found.y_unit = imagej_value(description, "yunit");
    found.z_unit = imagej_value(description, "zunit");
    // A stack that was taken downwards has a negative spacing.
    if (const std::optional<double> step = parse_real(imagej_value(description, "spacing")))
      found.plane_step = as_it_was_typed(std::abs(*step));
    for (std::size_t axis = 0; axis < found.origin.size(); ++axis)
      found.origin[axis] =
          parse_decimal(imagej_value(description, formatted("{}origin", "xyz"[axis]))).value_or(0);
  }
  if (found.y_unit == found.unit) found.y_unit.clear();
  if (found.z_unit == found.unit) found.z_unit.clear();
  // Up to 1200 dots an inch, the tags are for printing. Past that they are a microscope's.
  const int unit = file.number<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT);
  if (found.unit.empty() && unit == RESUNIT_CENTIMETER && found.pixel.x < 2.54 / 1201) found.unit = "cm";
  if (found.unit.empty() && unit == RESUNIT_INCH && found.pixel.x < 1.0 / 1201) found.unit = "inch";
  if (!found.unit.empty() && !found.unit.starts_with("pixel")) return found;
  if (!has_long_cells(description, found)) return std::nullopt;
  found.unit = found.pixel.x == 1 ? "pixel" : "unit";
  return found;
}

bool shows_zero_as_white(const TiffFile& file) {
  const int colours = file.number<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  const std::uint16_t *red = nullptr, *green = nullptr, *blue = nullptr;
  if (colours != PHOTOMETRIC_PALETTE || TIFFGetField(file.get(), TIFFTAG_COLORMAP, &red, &green, &blue) == 0)
    return colours == PHOTOMETRIC_MINISWHITE;
  return red[0] == green[0] && red[0] == blue[0] && red[1] == green[1] && red[1] == blue[1] &&
         red[0] > red[1];
}

}  // namespace

std::string_view imagej_value(std::string_view description, std::string_view key) {
  return value_after(description, formatted("\n{}=", key));
}

std::string_view ome_value(std::string_view description, std::string_view element,
                           std::string_view attribute) {
  // An element's name may have a namespace before it.
  const std::size_t start =
      std::min(description.find(formatted("<{}", element)), description.find(formatted(":{} ", element)));
  std::string_view tag = description.substr(std::min(start, description.size()));
  tag = tag.substr(0, tag.find('>'));
  for (const char blank : {' ', '\n', '\t'})
    for (const std::string_view quote : {"\"", "'"})
      if (const std::string_view value =
              text_after(tag, formatted("{}{}={}", blank, attribute, quote), quote);
          !value.empty())
        return value;
  return {};
}

TiffSurvey survey_tiff(const Input& input) {
  const TiffFile file(input);
  const std::string description = description_of(file);
  TiffSurvey survey{.pages = std::max(file.number<std::uint32_t>(TIFFTAG_IMAGEDEPTH), 1U),
                    .directories = {TIFFCurrentDirOffset(file.get())},
                    .description = description};
  const bool imagej = description.starts_with("ImageJ=");
  survey.values_calibrated = has_scaled_values(file) || (imagej && !imagej_value(description, "cf").empty());
  // The users of ImageJ and tifffile work with the stored values, whatever is shown.
  survey.shown_inverted = shows_zero_as_white(file) && !imagej && !description.starts_with(R"({"shape")");
  survey.calibration = calibration_of(file, description);
  survey.frame_step = frame_step_of(description);
  if (TIFFLastDirectory(file.get()) != 0) survey.pages = std::max(survey.pages, pages_described(description));
  while (TIFFLastDirectory(file.get()) == 0) {
    file.check(TIFFReadDirectory(file.get()) != 0);
    const auto kind = file.number<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    survey.has_mask_band |= (kind & FILETYPE_MASK) != 0;
    if ((kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) != 0) continue;
    ++survey.pages;
    survey.directories.push_back(TIFFCurrentDirOffset(file.get()));
  }
  return survey;
}

}  // namespace floodfront
