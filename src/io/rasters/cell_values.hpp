// A result with one number for each cell, and the formats that it can be written in.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "io/output.hpp"
#include "io/rasters/georeference.hpp"

namespace floodfront {

/// Owners are unsigned, with 0 for nobody; rounds are signed, with -1; distances are floats, with infinity.
struct CellValues {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::variant<std::span<std::uint8_t>, std::span<std::uint16_t>, std::span<std::uint32_t>,
               std::span<std::uint64_t>, std::span<std::int32_t>, std::span<std::int64_t>, std::span<float>>
      values{};
  std::shared_ptr<void> memory{};  ///< that holds the values

  [[nodiscard]] int value_bytes() const {
    return std::visit([](auto all) { return static_cast<int>(sizeof all[0]); }, values);
  }
  [[nodiscard]] bool is_signed() const {
    return std::visit([](auto all) { return std::is_signed_v<typename decltype(all)::value_type>; }, values);
  }
  [[nodiscard]] bool is_real() const { return std::holds_alternative<std::span<float>>(values); }
  [[nodiscard]] std::string_view bytes() const {
    return std::visit(
        [](auto all) {
          return std::string_view(reinterpret_cast<const char*>(all.data()), all.size_bytes());
        },
        values);
  }
};

enum class CellFormat { kNpy, kTiff, kPng, kCsv, kText };

/// By the extension. Throws Error for one that names another format.
[[nodiscard]] CellFormat cell_format_of(const std::string& path);

/// The largest values that a PNG holds. A round of -1 is written as 65535.
inline constexpr std::int64_t kLargestPngOwner = 65535;
inline constexpr std::int64_t kLargestPngRound = 65534;

/// Text is numbers between spaces here. Throws Error for a value that the format cannot hold. Only a TIFF
/// keeps the `placement`, and on a map marks the value for nobody as NoData. A stack must go to a TIFF or to
/// .npy, and floats to anything but a PNG.
void write_cells(Output& output, CellFormat format, const CellValues& cells, const Placement& placement);

void write_npy(Output& output, const CellValues& cells, const StackShape& stack);
void write_tiff(Output& output, const CellValues& cells, const Placement& placement);

}  // namespace floodfront
