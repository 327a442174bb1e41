#include "support/replay_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  floodfront::test::fuzz_replay_file("rmv", data, size);
  return 0;
}
