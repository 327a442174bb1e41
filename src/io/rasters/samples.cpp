#include "io/rasters/samples.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

#include "base/text.hpp"

namespace floodfront {
namespace {

struct Half {
  std::uint16_t bits;
};

template <class Sample>
auto load(const std::uint8_t* samples, std::size_t index) {
  Sample sample;
  std::memcpy(&sample, samples + index * sizeof sample, sizeof sample);
  if constexpr (std::is_same_v<Sample, Half>) {
    const int exponent = sample.bits >> 10 & 31;
    const auto fraction = static_cast<float>(sample.bits & 1023);
    float size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
    if (exponent == 31) size = fraction == 0 ? INFINITY : NAN;
    return (sample.bits & 0x8000) != 0 ? -size : size;
  } else {
    return sample;
  }
}

template <class Value>
bool is_no_data(Value value, double no_data) {
  if constexpr (std::is_floating_point_v<Value>) {
    // Writers round the least and the largest float in the tag, as R does to -3.4e38. No cell can mean that
    // much.
    if (std::abs(no_data) > 3e38) return std::abs(value) > 3e38 && (value < 0) == (no_data < 0);
    return value == static_cast<Value>(no_data) || (std::isnan(value) && std::isnan(no_data));
  } else {
    return static_cast<double>(value) == no_data;
  }
}

// Whether a value is whole, and an int64 other than kNoData.
template <class Value>
bool fits(Value value) {
  if constexpr (std::is_floating_point_v<Value>) {
    return std::abs(value) < 0x1p63 && static_cast<Value>(static_cast<std::int64_t>(value)) == value;
  } else {
    return std::in_range<std::int64_t>(value) && static_cast<std::int64_t>(value) != kNoData;
  }
}

// The product has a copy of the byte every 9 bits, which puts bit 7 - i at the top of byte i.
void unpack_bits(const std::uint8_t* bytes, std::size_t count, std::uint8_t* samples) {
  for (std::size_t at = 0; at < count; at += 8) {
    const std::uint64_t spread = (bytes[at / 8] * 0x8040201008040201U >> 7) & 0x0101010101010101U;
    std::memcpy(samples + at, &spread, sizeof spread);
  }
}

template <class Sample>
void unpack(const std::uint8_t* bytes, std::size_t count, int bits, Sample* samples) {
  std::uint32_t waiting = 0;
  int held = 0;
  for (std::size_t at = 0; at < count; ++at) {
    for (; held < bits; held += 8) waiting = waiting << 8 | *bytes++;
    held -= bits;
    samples[at] = static_cast<Sample>(waiting >> held & ((1U << bits) - 1));
  }
}

template <std::size_t kBytes>
void reverse_each(const std::uint8_t* bytes, std::size_t count, std::uint8_t* samples) {
  for (std::size_t at = 0; at < count * kBytes; at += kBytes)
    for (std::size_t byte = 0; byte < kBytes; ++byte) samples[at + byte] = bytes[at + kBytes - 1 - byte];
}

}  // namespace

RowDecoder::RowDecoder(std::string file, const SampleLayout& layout, std::int64_t width,
                       const StackShape& stack)
    : file_(std::move(file)), layout_(layout), width_(static_cast<std::size_t>(width)), stack_(stack) {
  const int bits = layout.bits;
  const bool known = bits == 16 || bits == 32 || bits == 64 ||
                     (bits == 8 && layout.kind != SampleKind::kFloat) ||
                     (bits > 0 && bits < 16 && layout.kind == SampleKind::kUnsigned);
  if (!known)
    throw Error({.file = file_}, formatted("expected samples of 8, 16, 32 or 64 bits, found {}-bit {}", bits,
                                           layout.kind == SampleKind::kFloat ? "floats" : "integers"));
}

RasterRow RowDecoder::decode(const void* bytes, std::span<const Columns> gaps) {
  ++y_;
  const std::uint8_t* samples = native_samples(static_cast<const std::uint8_t*>(bytes));
  if (layout_.kind == SampleKind::kUnsigned && layout_.channels() == 1 && !layout_.no_data) {
    if (layout_.bits <= 8) return std::span(samples, width_);
    if (layout_.bits <= 16) return std::span<const std::uint16_t>(native_.data(), width_);
  }
  values_.resize(width_);
  widen_any(samples);
  if (layout_.no_data)
    for (const Columns& gap : gaps)
      std::fill(values_.begin() + gap.first, values_.begin() + gap.end, layout_.no_data_becomes);
  return std::span<const std::int64_t>(values_);
}

void RowDecoder::hand_over(const RasterRequest& request, const void* bytes, std::span<const Columns> gaps) {
  if (layout_.kind != SampleKind::kFloat || !request.take_reals) return request.take(decode(bytes, gaps));
  ++y_;
  const std::uint8_t* samples = native_samples(static_cast<const std::uint8_t*>(bytes));
  reals_.resize(width_);
  if (layout_.bits == 16) widen<Half, double>(samples);
  if (layout_.bits == 32) widen<float, double>(samples);
  if (layout_.bits == 64) widen<double, double>(samples);
  if (layout_.no_data)
    for (const Columns& gap : gaps) std::fill(reals_.begin() + gap.first, reals_.begin() + gap.end, NAN);
  request.take_reals(reals_);
}

// The samples as whole bytes in this machine's order. Those of 9 to 16 bits always go to `native_`.
const std::uint8_t* RowDecoder::native_samples(const std::uint8_t* bytes) {
  const int bits = layout_.bits;
  if (bits == 8 || (bits > 16 && !layout_.big_endian)) return bytes;
  const std::size_t count = width_ * layout_.channels();
  native_.resize((count * ((bits + 7) / 8) + 8) / 2);
  auto* samples = reinterpret_cast<std::uint8_t*>(native_.data());
  if (bits == 1) {
    unpack_bits(bytes, count, samples);
  } else if (bits < 8) {
    unpack(bytes, count, bits, samples);
  } else if (bits < 16) {
    unpack(bytes, count, bits, native_.data());
  } else if (!layout_.big_endian) {
    std::memcpy(samples, bytes, 2 * count);
  } else {
    (bits == 16 ? reverse_each<2> : bits == 32 ? reverse_each<4> : reverse_each<8>)(bytes, count, samples);
  }
  return samples;
}

void RowDecoder::widen_any(const std::uint8_t* samples) {
  const bool is_float = layout_.kind == SampleKind::kFloat;
  const bool is_signed = layout_.kind == SampleKind::kSigned;
  if (layout_.bits <= 8) return is_signed ? widen<std::int8_t>(samples) : widen<std::uint8_t>(samples);
  if (layout_.bits <= 16) {
    if (is_float) return widen<Half>(samples);
    return is_signed ? widen<std::int16_t>(samples) : widen<std::uint16_t>(samples);
  }
  if (layout_.bits == 32) {
    if (is_float) return widen<float>(samples);
    return is_signed ? widen<std::int32_t>(samples) : widen<std::uint32_t>(samples);
  }
  if (is_float) return widen<double>(samples);
  return is_signed ? widen<std::int64_t>(samples) : widen<std::uint64_t>(samples);
}

template <class Sample, class Value>
void RowDecoder::widen(const std::uint8_t* samples) {
  const SampleLayout layout = layout_;
  const std::size_t channels = layout.channels();
  constexpr bool kReal = std::is_floating_point_v<Value>;
  const std::span<Value> values = std::get<std::vector<Value>&>(std::tie(values_, reals_));
  Value none = std::numeric_limits<Value>::quiet_NaN();
  if constexpr (!kReal) none = kNoData;
  const Value no_data = kReal ? none : static_cast<Value>(layout.no_data_becomes);
  for (std::size_t x = 0; x < values.size(); ++x) {
    const auto channel = [&](std::size_t index) { return load<Sample>(samples, x * channels + index); };
    const auto value = channel(0);
    if (layout.alpha && channel(channels - 1) == 0) {
      values[x] = none;
      continue;
    }
    if (layout.rgb && (channel(1) != value || channel(2) != value))
      refuse(x, "a grey or palette image",
             formatted("the colour ({}, {}, {})", +value, +channel(1), +channel(2)));
    const bool missing = layout.no_data && is_no_data(value, *layout.no_data);
    if (!kReal && !missing && !fits(value))
      refuse(
          x,
          std::abs(static_cast<double>(value)) >= 0x1p63 ? "numbers between -2^63 and 2^63" : "whole numbers",
          formatted("{}", +value));
    values[x] = missing ? no_data : static_cast<Value>(+value);
  }
}

void RowDecoder::refuse(std::size_t x, std::string_view expected, const std::string& found) const {
  throw Error({.file = file_}, formatted("expected {}, found {} at {}", expected, found,
                                         stack_.cell_name(static_cast<std::int64_t>(x), y_)));
}

}  // namespace floodfront
