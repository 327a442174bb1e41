#include "io/rasters/cell_values.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/codecs/png_encoder.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

template <class Value>
void write_numbers(Output& output, std::size_t width, std::span<Value> values, char separator) {
  constexpr std::size_t kLongestNumber = 20;
  std::vector<char> line(width * (kLongestNumber + 1));
  for (; !values.empty(); values = values.subspan(width)) {
    char* end = line.data();
    for (std::size_t x = 0; x < width; ++x) {
      if constexpr (std::is_floating_point_v<Value>) {
        end += formatted("{}", values[x]).copy(end, kLongestNumber);
      } else {
        end = std::to_chars(end, end + kLongestNumber, values[x]).ptr;
      }
      *end++ = x + 1 < width ? separator : '\n';
    }
    output.write({line.data(), end});
  }
}

void check_largest(const Output& output, const CellValues& cells) {
  const std::int64_t most = cells.is_signed() ? kLargestPngRound : kLargestPngOwner;
  const std::int64_t largest = std::visit(
      [](auto values) { return static_cast<std::int64_t>(std::ranges::max(values)); }, cells.values);
  if (largest > most)
    throw Error({.file = output.name()},
                formatted("a PNG holds {} up to {}, found {}; write .tif or .npy",
                          cells.is_signed() ? "rounds" : "players", with_commas(most), with_commas(largest)));
}

void write_png(Output& output, const CellValues& cells) {
  const bool narrow = cells.value_bytes() == 1;
  if (!narrow) check_largest(output, cells);
  std::vector<std::uint16_t> wide(narrow ? 0 : cells.width);
  const auto row = [&](std::int64_t y) {
    const auto pixels = [&](auto values) -> const void* {
      if (narrow) return &values[y * cells.width];
      std::copy_n(&values[y * cells.width], cells.width, wide.begin());  // -1 becomes 65535
      return wide.data();
    };
    return std::visit(pixels, cells.values);
  };
  encode_png(cells.width, cells.height, narrow ? PngPixel::kGrey8 : PngPixel::kGrey16, row,
             [&](std::string_view bytes) { output.write(bytes); });
}

}  // namespace

CellFormat cell_format_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == "npy") return CellFormat::kNpy;
  if (extension == "tif" || extension == "tiff") return CellFormat::kTiff;
  if (extension == "png") return CellFormat::kPng;
  if (extension == "csv") return CellFormat::kCsv;
  for (const std::string_view text : {"", "txt", "text", "out", "ans"})
    if (extension == text) return CellFormat::kText;
  throw Error({.file = path},
              formatted("expected a name that ends in .npy, .tif, .png, .csv or .txt, found {}",
                        in_quotes("." + extension)));
}

void write_cells(Output& output, CellFormat format, const CellValues& cells, const Placement& placement) {
  if (format == CellFormat::kNpy) return write_npy(output, cells, placement.stack);
  if (format == CellFormat::kTiff) return write_tiff(output, cells, placement);
  if (format == CellFormat::kPng) return write_png(output, cells);
  std::visit(
      [&](auto values) {
        write_numbers(output, static_cast<std::size_t>(cells.width), values,
                      format == CellFormat::kCsv ? ',' : ' ');
      },
      cells.values);
}

}  // namespace floodfront
