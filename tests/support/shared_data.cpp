#include "support/shared_data.hpp"

namespace floodfront::test {

std::optional<std::filesystem::path> shared_data(const std::string& name) {
  const std::filesystem::path folder = FLOODFRONT_SOURCE_DIR "/../shared/data";
  if (!std::filesystem::exists(folder)) return std::nullopt;
  return folder / name;
}

}  // namespace floodfront::test
