// The one place that chooses an instruction set. A kernel is written once, compiled for each set by
// Highway's foreach_target.h, and called through FLOODFRONT_KERNEL; bits.cpp is a small example.
//
// Only Highway's headers are used: loading its library costs more than solving a contest input.
#pragma once

#include <string_view>
#include <vector>

namespace floodfront {

enum class Simd { kScalar, kSse4, kAvx2, kAvx512, kNeon, kWasm };

[[nodiscard]] std::string_view name_of(Simd simd);

/// The sets that this build has and this processor runs, best first.
[[nodiscard]] std::vector<Simd> supported_simd();

/// The set in use: the best one, or the one that FLOODFRONT_SIMD names.
[[nodiscard]] Simd active_simd();

/// Switches the whole process to one of `supported_simd()`. For tests and benchmarks.
void use_simd(Simd simd);

template <class Kernel, class Sse4, class Avx2, class Avx512, class Neon, class Wasm>
Kernel choose_kernel(Kernel scalar, Sse4 sse4, Avx2 avx2, Avx512 avx512, Neon neon, Wasm wasm) {
  const Kernel by_simd[] = {scalar, sse4, avx2, avx512, neon, wasm};
  return by_simd[static_cast<int>(active_simd())];
}

}  // namespace floodfront

/// A pointer to floodfront::HWY_NAMESPACE::name as compiled for the instruction set in use.
#define FLOODFRONT_KERNEL(name)                                                                        \
  ::floodfront::choose_kernel(HWY_CHOOSE_FALLBACK(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), \
                              HWY_CHOOSE_AVX3(name), HWY_CHOOSE_NEON(name), HWY_CHOOSE_WASM(name))
