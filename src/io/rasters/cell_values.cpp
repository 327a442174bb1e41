#include "io/rasters/cell_values.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/text.hpp"
#include "floodfront/error.hpp"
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
      end = std::to_chars(end, end + kLongestNumber, values[x]).ptr;
      *end++ = x + 1 < width ? separator : '\n';
    }
    output.write({line.data(), end});
  }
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

void write_cells(Output& output, CellFormat format, const CellValues& cells,
                 const Placement& placement) {
  if (format == CellFormat::kNpy) return write_npy(output, cells);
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
