// Formats that people try and that no reader takes, so that the refusal can name them.
#pragma once

#include <optional>
#include <string_view>

#include "io/input.hpp"

namespace floodfront {

/// Such as "a JPEG image", with a remedy where there is one. Consumes nothing.
[[nodiscard]] std::optional<std::string_view> foreign_format_of(Input& input);

}  // namespace floodfront
