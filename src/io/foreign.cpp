#include "io/foreign.hpp"

#include <array>
#include <utility>

namespace floodfront {

std::optional<std::string_view> foreign_format_of(Input& input) {
  constexpr std::string_view kAsciiGrid = "an ESRI ASCII grid; save it as a GeoTIFF";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kSignatures{{
      {"\xFF\xD8\xFF", "a JPEG image"},
      {"GIF8", "a GIF image"},
      {"RIFF", "a WebP image or another RIFF file"},
      {"PK\3\4", "a zip archive, such as .npz or .xlsx; unpack it, or save the sheet as CSV"},
      {"\x1F\x8B", "a gzip archive"},
      {"\x89HDF", "an HDF5 file"},
      {"\xD0\xCF\x11\xE0", "an Office document; save the sheet as CSV"},
      {"ncols ", kAsciiGrid},
      {"NCOLS ", kAsciiGrid},
  }};
  for (const auto& [signature, name] : kSignatures)
    if (input.peek(signature.size()).starts_with(signature)) return name;
  return std::nullopt;
}

}  // namespace floodfront
