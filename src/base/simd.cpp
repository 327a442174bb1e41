#include "base/simd.hpp"

#include <hwy/detect_targets.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>

#include "base/compiler.hpp"
#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront {
namespace {

constexpr bool built_for(std::int64_t target) { return (HWY_TARGETS & target) != 0; }

Simd first_choice() {
  const std::vector<Simd> supported = supported_simd();
  const char* forced = std::getenv("FLOODFRONT_SIMD");
  if (forced == nullptr || *forced == '\0') return supported.front();
  std::string names;
  for (const Simd simd : supported) {
    if (name_of(simd) == forced) return simd;
    names += formatted("{}{}", names.empty() ? "" : ", ", name_of(simd));
  }
  throw Error(formatted("FLOODFRONT_SIMD is {}, but this machine has only {}", in_quotes(forced), names));
}

std::atomic<Simd>& choice() {
  static std::atomic<Simd> simd = first_choice();
  return simd;
}

}  // namespace

std::string_view name_of(Simd simd) {
  constexpr std::array<std::string_view, 6> kNames{"scalar", "sse4", "avx2", "avx512", "neon", "wasm"};
  return kNames.at(static_cast<std::size_t>(simd));
}

std::vector<Simd> supported_simd() {
  std::vector<Simd> sets;
#if HWY_ARCH_X86
  const auto [sse4, avx2, avx512] = x86_sets();
  if (avx512 && built_for(HWY_AVX3)) sets.push_back(Simd::kAvx512);
  if (avx2 && built_for(HWY_AVX2)) sets.push_back(Simd::kAvx2);
  if (sse4 && built_for(HWY_SSE4)) sets.push_back(Simd::kSse4);
#elif HWY_ARCH_ARM_A64
  // Every 64-bit Arm processor has NEON, and no kernel uses Highway's cryptographic operations.
  if (built_for(HWY_NEON)) sets.push_back(Simd::kNeon);
#elif HWY_ARCH_WASM
  // A browser without vector instructions refuses the whole module, so there is nothing to test for.
  if (built_for(HWY_WASM)) sets.push_back(Simd::kWasm);
#endif
  if (built_for(HWY_SCALAR | HWY_EMU128)) sets.push_back(Simd::kScalar);
  return sets;
}

Simd active_simd() { return choice().load(std::memory_order_relaxed); }

void use_simd(Simd simd) {
  const std::vector<Simd> supported = supported_simd();
  if (std::ranges::find(supported, simd) == supported.end())
    throw Error(formatted("this machine cannot run {}", name_of(simd)));
  choice() = simd;
}

std::string_view instruction_set() { return name_of(active_simd()); }

std::string_view version() { return FLOODFRONT_VERSION; }

}  // namespace floodfront
