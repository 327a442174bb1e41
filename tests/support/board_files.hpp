// What must hold for every reader of board files, for the tests and the fuzzers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace floodfront::test {

/// Reads a file of this name whole and cut to each length up to `every_until`, and to a sample of the
/// lengths beyond. Returns the first length that gives another board rather than an Error, or -1.
[[nodiscard]] std::int64_t first_misread_prefix(std::string_view name, std::string_view bytes,
                                                std::size_t every_until);

/// Reads `bytes` in the named format, or the detected one for "". Aborts if a board does not survive
/// being written and read again, or if a one-board file gives another board when it is cut short.
void fuzz_board_file(std::string_view format_name, const std::uint8_t* data, std::size_t size);

}  // namespace floodfront::test
