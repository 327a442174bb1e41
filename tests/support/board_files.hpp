// What must hold for every reader of board files, for the tests and the fuzzers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace floodfront::test {

/// Reads a replay of this name whole and cut to every length. Returns the first length that gives another
/// board, or -1. Up to `layout_bytes` an Error is right too. Past them the format is detected for only a
/// sample of the lengths, since that copies the bytes, and an Error is thrown on.
[[nodiscard]] std::int64_t first_misread_prefix(std::string_view name, std::string_view bytes,
                                                std::size_t layout_bytes);

/// Reads `bytes` in the named format, or the detected one for "". Aborts if a board does not survive
/// being written and read again, or if a one-board file gives another board when it is cut short.
void fuzz_board_file(std::string_view format_name, const std::uint8_t* data, std::size_t size);

}  // namespace floodfront::test
