#include <string>

#include "io/boards/readers.hpp"
#include "support/board_files.hpp"

// The format has no name, and is known by its first line alone.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text = std::string(floodfront::kMetasweeperMagic) + '\n';
  text.append(reinterpret_cast<const char*>(data), size);
  floodfront::test::fuzz_board_file("", reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  return 0;
}
