#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace floodfront {

inline constexpr int kMaxThreads = 1024;

/// How a computation runs. Nothing here changes its result.
struct Execution {
  /// The most threads to use, up to kMaxThreads; 0 means one for each core.
  int threads = 0;

  /// Called many times a second during long work, always on the calling thread. `total` is 0 if it
  /// is unknown. To cancel, throw: the work stops and the exception reaches the caller.
  std::function<void(std::int64_t done, std::int64_t total)> progress{};
};

/// The library's version, such as "1.0.0".
[[nodiscard]] std::string_view version();

/// The instruction set in use: "avx512", "avx2", "sse4", "neon" or "scalar". It is the best one that
/// the processor has, unless the environment variable FLOODFRONT_SIMD names another. If that one is
/// not to be had, this and every computation throw Error.
[[nodiscard]] std::string_view instruction_set();

}  // namespace floodfront
