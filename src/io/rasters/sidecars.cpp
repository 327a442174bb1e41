// The files that GIS programs keep beside an image, and that change what it means to them.
#include <algorithm>
#include <array>
#include <filesystem>

#include "base/text.hpp"
#include "io/rasters/raster.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

// Most .aux.xml files hold only statistics.
bool changes_meaning(const std::string& path) {
  if (extension_of(path) != "xml") return true;
  try {
    Input xml = Input::open(path);
    const std::string_view text = xml.peek(std::size_t{1} << 20);
    return std::ranges::any_of(
        std::array{"<NoDataValue", "<GeoTransform", "<SRS", "<GCPList", "<Scale", "<Offset"},
        [text](const char* tag) { return text.find(tag) != std::string_view::npos; });
  } catch (const Error&) {
    return true;
  }
}

}  // namespace

void warn_of_sidecars(const Input& input, const Warn& warn) {
  if (!input.has_path()) return;
  const std::string& image = input.name();
  const std::string extension = extension_of(image);
  const std::string stem = image.substr(0, image.size() - extension.size());
  // A world file is named by its image's extension: tif gives tfw or tifw.
  const std::string world =
      extension.empty() ? ".wld" : std::string{extension.front(), extension.back(), 'w'};
  const std::array<std::pair<std::string, std::string>, 5> sidecars{
      {{image, ".aux.xml"}, {image, ".msk"}, {stem, world}, {image, "w"}, {stem, "wld"}}};
  for (auto [start, end] : sidecars) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path_named(start + end), unknown))
      for (char& letter : end) letter = letter == '.' ? letter : static_cast<char>(letter & ~0x20);
    if (std::filesystem::is_regular_file(path_named(start + end), unknown) && changes_meaning(start + end))
      warn(Error({.file = image},
                 formatted("ignoring {} beside it; gdal_translate can write what it holds into a GeoTIFF",
                           printable(start + end))));
  }
}

}  // namespace floodfront
