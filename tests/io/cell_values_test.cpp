// The program writes 64-bit rounds only past 2^31 cells, which is too large for a test from outside.
#include "io/rasters/cell_values.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

#include "base/text.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront::test {
namespace {

TEST(CellValues, KeepRoundsOf64Bits) {
  std::vector<std::int64_t> rounds{-1, 0, 1, (std::int64_t{1} << 32) - 1, -1, std::int64_t{1} << 31};
  const std::string path = formatted("{}floodfront-rounds-{}", testing::TempDir(), getpid());
  for (const CellFormat format : {CellFormat::kNpy, CellFormat::kTiff}) {
    Output output(path);
    write_cells(output, format, {.width = 3, .height = 2, .values = std::span(rounds)}, {});
    output.commit();
    Input input = Input::open(path);
    std::filesystem::remove(path);

    std::vector<std::int64_t> read;
    const TakeRow take = [&](const RasterRow& row) {
      const auto values = std::get<std::span<const std::int64_t>>(row);
      EXPECT_EQ(values.size(), 3U);
      read.insert(read.end(), values.begin(), values.end());
    };
    format == CellFormat::kNpy ? read_npy(input, {take}, ReadOptions().warn)
                               : static_cast<void>(read_tiff(input, {take}, ReadOptions().warn));
    EXPECT_EQ(read, rounds);
  }
}

}  // namespace
}  // namespace floodfront::test
