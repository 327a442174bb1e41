#pragma once

#include <string>

#include "base/simd.hpp"
#include "floodfront/error.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront::test {

/// Runs `body()` on each instruction set that the machine has.
template <class Body>
void on_every_simd(Body body) {
  const Simd before = active_simd();
  for (const Simd simd : supported_simd()) {
    use_simd(simd);
    body();
  }
  use_simd(before);
}

/// Runs `body(execution)` on each instruction set with 1, 2 and 7 threads.
template <class Body>
void on_every_runtime(Body body) {
  on_every_simd([&] {
    for (const int threads : {1, 2, 7}) body(Execution{.threads = threads});
  });
}

/// The message of the Error that `body()` throws, or "no error".
template <class Body>
std::string error_of(Body body) {
  try {
    static_cast<void>(body());
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace floodfront::test
