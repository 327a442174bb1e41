#include "support/board_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  floodfront::test::fuzz_board_file("pttacg", data, size);
  return 0;
}
