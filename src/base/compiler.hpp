// All that compilers spell differently. No other file uses an extension of GCC, Clang or MSVC.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#if defined(_MSC_VER)
#include <intrin.h>
#endif

// FLOODFRONT_ALWAYS_INLINE goes before a function, and FLOODFRONT_UNROLL(times) before a loop.
#if defined(__GNUC__)
#define FLOODFRONT_ALWAYS_INLINE [[gnu::always_inline]] inline
#define FLOODFRONT_PRAGMA(words) _Pragma(#words)
#define FLOODFRONT_UNROLL(times) FLOODFRONT_PRAGMA(GCC unroll times)
#else
#define FLOODFRONT_ALWAYS_INLINE __forceinline
#define FLOODFRONT_UNROLL(times)
#endif

namespace floodfront {

#if defined(__GNUC__)

FLOODFRONT_ALWAYS_INLINE void prefetch_to_read(const void* place) { __builtin_prefetch(place); }
FLOODFRONT_ALWAYS_INLINE void prefetch_to_write(const void* place) { __builtin_prefetch(place, 1); }

/// The product of two numbers that are not negative, or the largest number if it is past that.
constexpr std::int64_t saturated_product(std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? std::numeric_limits<std::int64_t>::max() : product;
}

/// Bytes that are copied with the widest moves of the instruction set in use.
using Bytes32 [[gnu::vector_size(32)]] = std::uint32_t;

#else

FLOODFRONT_ALWAYS_INLINE void prefetch_to_read([[maybe_unused]] const void* place) {
#if defined(_M_X64)
  _mm_prefetch(static_cast<const char*>(place), _MM_HINT_T0);
#endif
}
FLOODFRONT_ALWAYS_INLINE void prefetch_to_write(const void* place) { prefetch_to_read(place); }

constexpr std::int64_t saturated_product(std::int64_t a, std::int64_t b) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
  return b != 0 && a > kLargest / b ? kLargest : a * b;
}

using Bytes32 = std::array<std::uint32_t, 8>;

#endif

/// The sets that an x86 processor and its system run. Each covers every feature that Highway lets the
/// compiler use for that set.
struct X86Sets {
  bool sse4 = false;
  bool avx2 = false;
  bool avx512 = false;
};

inline X86Sets x86_sets() {
  X86Sets sets;
#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
  const auto has = [](int leaf, int word, auto... bits) {
    std::array<int, 4> words{};  // EAX, EBX, ECX and EDX
    __cpuid(words.data(), 0);
    if (words[0] < leaf) return false;
    __cpuidex(words.data(), leaf, 0);
    return (((words[word] >> bits & 1) != 0) && ...);
  };
  const std::uint64_t saved = has(1, 2, 27) ? _xgetbv(0) : 0;  // the registers that the system keeps
  // SSSE3, SSE4.1, SSE4.2 and POPCNT; FMA, AVX, BMI, AVX2 and BMI2; AVX-512 F, DQ, CD, BW and VL.
  sets.sse4 = has(1, 2, 9, 19, 20, 23);
  sets.avx2 = sets.sse4 && (saved & 0x06) == 0x06 && has(1, 2, 12, 28) && has(7, 1, 3, 5, 8);
  sets.avx512 = sets.avx2 && (saved & 0xE0) == 0xE0 && has(7, 1, 16, 17, 28, 30, 31);
#elif defined(__x86_64__) || defined(__i386__)
  sets.sse4 = __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1") &&
              __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  sets.avx2 = sets.sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
              __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  sets.avx512 = sets.avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                __builtin_cpu_supports("avx512cd");
#endif
  return sets;
}

}  // namespace floodfront
