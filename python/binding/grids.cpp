// Between arrays of cells and packed rows.
#include <algorithm>
#include <array>

#include "base/threads.hpp"
#include "binding.hpp"

namespace floodfront::python {
namespace {

template <class Value>
void pack_wide_row(std::span<const Value> cells, Word* row) {
  std::array<std::uint8_t, 16 * kWordBits> flags;
  for (; !cells.empty(); row += flags.size() / kWordBits) {
    const std::size_t count = std::min(cells.size(), flags.size());
    for (std::size_t x = 0; x < count; ++x) flags[x] = cells[x] != 0;
    pack_nonzero({flags.data(), count}, row);
    cells = cells.subspan(count);
  }
}

BitGrid pack_cells(const GridArray& cells) {
  constexpr std::int64_t kRowsBetweenReports = 256;
  const Execution execution = interruptible(1);
  BitGrid grid(static_cast<std::int64_t>(cells.shape(1)), static_cast<std::int64_t>(cells.shape(0)));
  const auto* const first = static_cast<const std::byte*>(cells.data());
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    pack_row(first + y * grid.width() * cells.itemsize(), cells.itemsize(), grid.width(), grid.row(y).data());
    if (y % kRowsBetweenReports == 0) report_progress(execution, y, grid.height());
  }
  return grid;
}

nb::object pack(const GridArray& cells) {
  const BitGrid grid = without_gil([&] { return pack_cells(cells); });
  return to_numpy<Word>(std::vector(grid.words().begin(), grid.words().end()),
                        {cells.shape(0), grid.words_per_row()});
}

}  // namespace

void pack_row(const void* cells, std::size_t bytes, std::size_t width, Word* row) {
  if (bytes == 1) return pack_nonzero({static_cast<const std::uint8_t*>(cells), width}, row);
  with_unsigned(bytes, [&]<class Value>(Value) {
    pack_wide_row(std::span(static_cast<const Value*>(cells), width), row);
  });
}

BitGrid grid_of(const PackedRows& words, std::int64_t width) {
  return BitGrid::from_words(width, static_cast<std::int64_t>(words.shape(0)),
                             {words.data(), words.data() + words.size()});
}

nb::object unpack_grids(std::span<const BitGrid> grids, std::size_t width, std::size_t height) {
  std::vector<std::uint8_t> cells = without_gil([&] {
    std::vector<std::uint8_t> flags(grids.size() * height * width);
    std::uint8_t* flag = flags.data();
    for (const BitGrid& grid : grids)
      for (std::int64_t y = 0; y < grid.height(); ++y) {
        const std::span<const Word> row = grid.row(y);
        for (std::size_t x = 0; x < width; ++x) *flag++ = row[x / kWordBits] >> (x % kWordBits) & 1;
      }
    return flags;
  });
  return to_numpy<bool>(std::move(cells), {grids.size(), height, width});
}

void bind_grids(nb::module_& module) {
  module.def("check_size", [](std::int64_t width, std::int64_t height) { check_grid_size(width, height); });
  module.def("pack", pack);
}

}  // namespace floodfront::python
