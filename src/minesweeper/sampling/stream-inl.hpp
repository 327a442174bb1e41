// Random numbers, one independent stream in each vector lane. Compiled once for each instruction set.
#if defined(FLOODFRONT_SAMPLING_STREAM_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_SAMPLING_STREAM_INL
#undef FLOODFRONT_SAMPLING_STREAM_INL
#else
#define FLOODFRONT_SAMPLING_STREAM_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using hn::ShiftLeft;
using hn::ShiftRight;

// These two let the same generator run on a vector and on a plain number.
template <int kBits>
HWY_INLINE std::uint32_t ShiftLeft(std::uint32_t value) {
  return value << kBits;
}
template <int kBits>
HWY_INLINE std::uint32_t ShiftRight(std::uint32_t value) {
  return value >> kBits;
}

template <int kBits, class V>
HWY_INLINE V rotate_left(V value) {
  return ShiftLeft<kBits>(value) | ShiftRight<32 - kBits>(value);
}

/// Chris Doty-Humphrey's sfc32. It needs no multiplication, and every state is a good one.
template <class V>
struct Stream {
  V a, b, c, counter;

  /// `one` is 1 in every lane.
  HWY_INLINE V next(V one) {
    const V result = a + b + counter;
    counter = counter + one;
    a = b ^ ShiftRight<9>(b);
    b = c + ShiftLeft<3>(c);
    c = rotate_left<21>(c) + result;
    return result;
  }
};

template <int kBits, class V>
HWY_INLINE void mix(V& sum, V& other) {
  sum = sum + other;
  other = rotate_left<kBits>(other) ^ sum;
}

template <int kFirst, int kSecond, int kThird, int kFourth, class V>
HWY_INLINE void mix_two_rounds(Stream<V>& block) {
  mix<kFirst>(block.a, block.b);
  mix<kSecond>(block.c, block.counter);
  mix<kThird>(block.a, block.counter);
  mix<kFourth>(block.c, block.b);
}

/// Threefry-4x32-20 (Salmon, Moraes, Dror and Shaw, 2011). It is a cipher, so blocks or keys that
/// differ in a single bit start unrelated streams.
template <class D>
HWY_INLINE Stream<hn::Vec<D>> encrypt(D tag, Stream<hn::Vec<D>> block,
                                      const std::array<std::uint32_t, 4>& key) {
  const std::array<std::uint32_t, 5> schedule{key[0], key[1], key[2], key[3],
                                              0x1BD11BDA ^ key[0] ^ key[1] ^ key[2] ^ key[3]};
  for (std::uint32_t step = 0; step <= 5; ++step) {
    if (step % 2 == 1) {
      mix_two_rounds<10, 26, 11, 21>(block);
      mix_two_rounds<13, 27, 23, 5>(block);
    } else if (step > 0) {
      mix_two_rounds<6, 20, 17, 11>(block);
      mix_two_rounds<25, 10, 18, 20>(block);
    }
    block.a = block.a + hn::Set(tag, schedule[step % 5]);
    block.b = block.b + hn::Set(tag, schedule[(step + 1) % 5]);
    block.c = block.c + hn::Set(tag, schedule[(step + 2) % 5]);
    block.counter = block.counter + hn::Set(tag, schedule[(step + 3) % 5] + step);
  }
  return block;
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
