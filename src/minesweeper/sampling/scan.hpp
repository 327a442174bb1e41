#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "floodfront/sampling.hpp"

namespace floodfront {

/// Takes the 3BV of the boards numbered `first`, `first + 1`, ... and returns whether to go on.
using TakeClicks = std::function<bool(std::int64_t first, std::span<const std::uint32_t> clicks)>;

/// Counts the boards of `range` on all threads and hands the counts to `take`: in order, on the calling
/// thread, and many times a second. The first batches are small, so that a short search is cheap.
void scan_boards(const RandomBoards& boards, BoardRange range, const Execution& execution,
                 const TakeClicks& take);

}  // namespace floodfront
