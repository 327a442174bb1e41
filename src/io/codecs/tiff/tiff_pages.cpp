// Which page of a TIFF is which plane of which frame.
#include <algorithm>

#include "base/text.hpp"
#include "io/codecs/tiff/tiff_tags.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

/// An axis along which the pages run. Lists of them start with the slowest.
struct PageAxis {
  char name;  // T, Z, C, or another that a file may have
  std::int64_t length;
};

std::int64_t axis_length(std::string_view text) {
  return std::clamp<std::int64_t>(parse_integer(text).value_or(1), 1, kMaxCells);
}

std::vector<PageAxis> imagej_axes(std::string_view description) {
  return {{'T', axis_length(imagej_value(description, "frames"))},
          {'Z', axis_length(imagej_value(description, "slices"))},
          {'C', axis_length(imagej_value(description, "channels"))}};
}

std::vector<PageAxis> ome_axes(std::string_view description, std::int64_t bands) {
  std::vector<PageAxis> axes;
  for (const char name : ome_value(description, "Pixels", "DimensionOrder").substr(0, 5)) {
    if (name == 'X' || name == 'Y') continue;
    const std::int64_t length = axis_length(ome_value(description, "Pixels", formatted("Size{}", name)));
    axes.insert(axes.begin(), {name, name == 'C' && length == bands ? 1 : length});
  }
  return axes;
}

// tifffile gives the array's shape, and perhaps the names of its axes. Without them, they are as in .npy.
std::vector<PageAxis> tifffile_axes(std::string_view description, std::int64_t width, std::int64_t bands) {
  std::vector<std::string_view> sides = list_items(text_after(description, R"("shape": [)", "]"));
  if (sides.size() > 2 && axis_length(sides.back()) == bands && axis_length(sides[sides.size() - 2]) == width)
    sides.pop_back();
  const std::string_view names = text_after(description, R"("axes": ")", "\"");
  std::vector<PageAxis> axes;
  for (std::size_t index = 0; index + 2 < sides.size(); ++index) {
    char name = index < names.size() ? names[index] : 'Q';
    const std::size_t from_end = sides.size() - index;
    if (name == 'Q' || name == 'I') name = from_end == 3 ? 'Z' : from_end == 4 ? 'T' : 'Q';
    axes.push_back({name, axis_length(sides[index])});
  }
  return axes;
}

// OME may also list each plane's page.
void check_listed_order(std::string_view description, const TiffPages& pages, const Place& place) {
  constexpr std::string_view kElement = "TiffData ";
  for (std::size_t at = 0; (at = description.find(kElement, at + 1)) != std::string_view::npos;) {
    const std::string_view rest = description.substr(at - 1, 512);
    const auto number = [&](std::string_view name) {
      const std::string_view tag = rest.substr(0, rest.find('>'));
      return std::clamp<std::int64_t>(parse_integer(ome_value(tag, "TiffData", name)).value_or(0), 0,
                                      kMaxSide);
    };
    if (number("IFD") != pages.page_of(number("FirstT"), number("FirstZ")))
      throw Error(place, "expected its pages in their DimensionOrder, found them in another; save it again");
  }
}

}  // namespace

TiffPages arrange_pages(const TiffFile& file, const TiffSurvey& survey, const Place& place) {
  const std::string_view description = survey.description;
  const std::int64_t width = file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  const std::int64_t bands = file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  const bool shaped = description.starts_with(R"({"shape")");
  const bool ome = !ome_value(description, "Pixels", "DimensionOrder").empty();
  std::vector<PageAxis> axes = shaped ? tifffile_axes(description, width, bands)
                               : ome  ? ome_axes(description, bands)
                                      : imagej_axes(description);
  TiffPages pages{.stack = {.height = file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH)}};
  StackShape& stack = pages.stack;
  stack.is_volume = shaped && !axes.empty() && axes.back().name == 'Z' && axes.back().length == 1;
  if (survey.pages == 1) return pages;

  std::erase_if(axes, [](const PageAxis& axis) { return axis.length == 1; });
  // Pages that were appended one by one have no description of the whole.
  if (axes.empty() && !ome) axes = {{'Z', survey.pages}};
  for (const auto [name, length] : axes) {
    if (name == 'C' || name == 'S')
      throw Error(
          place,
          formatted("expected one channel, found {}; save the one to use by itself, as with "
                    "ImageJ's Split Channels{}",
                    length,
                    axes.size() == 1 ? ". If they are planes, give tifffile metadata={'axes': 'ZYX'}" : ""));
    if (name != 'T' && name != 'Z')
      throw Error(place, formatted("expected the axes t, z, y and x, found another of length {}", length));
    (name == 'T' ? stack.frames : stack.depth) = length;
  }
  stack.is_volume |= stack.depth > 1;
  pages.frames_run_faster = !axes.empty() && axes.back().name == 'T';
  stack.check_size(width, place);
  if (stack.planes() != survey.pages)
    throw Error(place,
                formatted("expected {} for {}, as its description says, found {}; save one whole stack in "
                          "one file",
                          counted(stack.planes(), "page"), stack.size_name(width), survey.pages));
  if (ome) check_listed_order(description, pages, place);
  return pages;
}

}  // namespace floodfront
