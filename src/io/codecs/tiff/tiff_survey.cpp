#include "io/codecs/tiff/tiff_tags.hpp"

#include <algorithm>

#include "io/codecs/tiff/tiff_file.hpp"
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

}  // namespace

TiffSurvey survey_tiff(const Input& input) {
  const TiffFile file(input);
  const std::string description = description_of(file);
  TiffSurvey survey{.pages = std::max(file.number<std::uint32_t>(TIFFTAG_IMAGEDEPTH), 1U)};
  if (description.starts_with("ImageJ=")) {
    survey.values_calibrated = !value_after(description, "\ncf=").empty();
    if (const std::string_view unit = value_after(description, "\nunit="); !unit.starts_with("pixel"))
      survey.unit = unit;
  }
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
