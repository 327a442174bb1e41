#pragma once

#include <string>
#include <vector>

namespace floodfront::cli {

/// In sorted order. Links to folders could loop and pipes could block, so both are left out.
[[nodiscard]] std::vector<std::string> entries_of(const std::string& folder);

}  // namespace floodfront::cli
