// What must hold for any bytes that are read as a replay.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace floodfront::test {

/// Reads, plays and reviews them. Aborts at an error without a place, at a board that `analyze` would read
/// otherwise, and at losses that are negative or do not add up.
void fuzz_replay_file(std::string_view format_name, const std::uint8_t* data, std::size_t size);

}  // namespace floodfront::test
