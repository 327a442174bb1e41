// What must hold for every reader of maps, for the fuzzers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "io/games/tables.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront::test {

/// Runs `read` on the bytes, and gives its first million cells to the builders. Aborts if rows differ in
/// width, or if the ground or the sources differ from what the values say cell by cell.
void fuzz_raster(const std::uint8_t* data, std::size_t size,
                 const std::function<void(Input&, const TakeRow&)>& read);

/// Runs `read` on the bytes as a stack of costs. Aborts if the rows do not make the stack, or if the costs or
/// their walls differ from what the values say.
void fuzz_costs(const std::uint8_t* data, std::size_t size,
                const std::function<void(Input&, const RasterRequest&)>& read);

/// Aborts unless the table has rows of finite points, players in all or none, and optional columns of its
/// length.
void check_table(const Table& table, TableUse use);

/// All that a table can be read as.
inline constexpr std::array<TableUse, 5> kTableUses{{{},
                                                     {.grows = true},
                                                     {.grows = true, .has_z = true},
                                                     {.has_points = false},
                                                     {.has_points = false, .grows = true}}};

}  // namespace floodfront::test
