#include "support/shared_data.hpp"

#include <cstdlib>

namespace floodfront::test {

std::optional<std::filesystem::path> shared_data(const std::string& name) {
  const char* named = std::getenv("FLOODFRONT_DATA");
  const std::filesystem::path folder =
      named != nullptr && *named != '\0' ? named : FLOODFRONT_SOURCE_DIR "/../shared/data";
  if (!std::filesystem::exists(folder / name)) return std::nullopt;
  return folder / name;
}

}  // namespace floodfront::test
