#include "io/codecs/tiff/tiff_tags.hpp"

#include <algorithm>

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
  const bool truncated = value_after(description, R"("truncated":)").starts_with("true");
  return parse_integer(value_after(description, truncated ? R"("shape": [)" : "\nimages=")).value_or(1);
}

// OME's default unit is the micrometre. Its sign is written in several ways, and is "u" to ImageJ.
std::string ome_unit(std::string_view description, std::string_view attribute) {
  const std::string_view unit = text_after(description, attribute, "\"");
  for (const std::string_view micrometre : {"", "\u00B5m", "\u03BCm", "&#181;m", "&#xB5;m", "&#xb5;m"})
    if (unit == micrometre) return "um";
  return std::string(unit);
}

std::optional<Calibration> calibration_of(const TiffFile& file, std::string_view description) {
  const auto size_at = [&](std::uint32_t tag) {
    return file.number<float>(tag) > 0 ? 1.0 / file.number<float>(tag) : 1;
  };
  Calibration found{.pixel = {size_at(TIFFTAG_XRESOLUTION), size_at(TIFFTAG_YRESOLUTION)}};
  if (const auto width = parse_real(text_after(description, R"(PhysicalSizeX=")", "\""))) {
    found = {ome_unit(description, R"(PhysicalSizeXUnit=")"), {*width, *width}};
    if (const auto height = parse_real(text_after(description, R"(PhysicalSizeY=")", "\""))) {
      found.pixel.y = *height;
      found.y_unit = ome_unit(description, R"(PhysicalSizeYUnit=")");
    }
  } else if (description.starts_with("ImageJ=")) {
    found.unit = value_after(description, "\nunit=");
    found.y_unit = value_after(description, "\nyunit=");
  }
  if (found.y_unit == found.unit) found.y_unit.clear();
  // Up to 1200 dots an inch, the tags are for printing. Past that they are a microscope's.
  const int unit = file.number<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT);
  if (found.unit.empty() && unit == RESUNIT_CENTIMETER && found.pixel.x < 2.54 / 1201) found.unit = "cm";
  if (found.unit.empty() && unit == RESUNIT_INCH && found.pixel.x < 1.0 / 1201) found.unit = "inch";
  return found.unit.empty() || found.unit.starts_with("pixel") ? std::nullopt : std::optional(found);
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

TiffSurvey survey_tiff(const Input& input) {
  const TiffFile file(input);
  const std::string description = description_of(file);
  TiffSurvey survey{.pages = std::max(file.number<std::uint32_t>(TIFFTAG_IMAGEDEPTH), 1U)};
  const bool imagej = description.starts_with("ImageJ=");
  survey.values_calibrated =
      has_scaled_values(file) || (imagej && !value_after(description, "\ncf=").empty());
  // The users of ImageJ and tifffile work with the stored values, whatever is shown.
  survey.shown_inverted = shows_zero_as_white(file) && !imagej && !description.starts_with(R"({"shape")");
  survey.calibration = calibration_of(file, description);
  if (TIFFLastDirectory(file.get()) != 0) survey.pages = std::max(survey.pages, pages_described(description));
  while (TIFFLastDirectory(file.get()) == 0) {
    file.check(TIFFReadDirectory(file.get()) != 0);
    const auto kind = file.number<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    survey.has_mask_band |= (kind & FILETYPE_MASK) != 0;
    if ((kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0) ++survey.pages;
  }
  return survey;
}

}  // namespace floodfront
