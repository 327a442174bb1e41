#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace floodfront::test {

/// A file or folder of the public data of docs/data.md, in FLOODFRONT_DATA or else in CI's folder. Tests
/// that need it skip themselves if it is not there.
[[nodiscard]] std::optional<std::filesystem::path> shared_data(const std::string& name);

}  // namespace floodfront::test
