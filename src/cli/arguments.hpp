#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace floodfront::cli {

/// Hands `words` to the options of `command`. Returns false if they asked for the help, which is then
/// printed. Throws Error for bad usage.
[[nodiscard]] bool take_arguments(const Command& command, std::string_view name, std::string_view summary,
                                  std::span<const std::string> words);

}  // namespace floodfront::cli
