// Which of the two games an input is for.
#pragma once

#include "io/input.hpp"

namespace floodfront::cli {

/// Whether `input` starts like a map or the judges' game, and not like boards. None of it is consumed.
[[nodiscard]] bool is_for_expand(Input& input);

}  // namespace floodfront::cli
