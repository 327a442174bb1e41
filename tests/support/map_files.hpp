// What must hold for every reader of maps, for the fuzzers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "io/rasters/raster.hpp"

namespace floodfront::test {

/// Runs `read` on the bytes, and gives its first million cells to the builders. Aborts if rows differ in
/// width, or if the ground or the sources differ from what the values say cell by cell.
void fuzz_raster(const std::uint8_t* data, std::size_t size,
                 const std::function<void(Input&, const TakeRow&)>& read);

}  // namespace floodfront::test
