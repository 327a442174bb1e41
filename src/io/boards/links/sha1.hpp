// SHA-1 (FIPS 180-4), which masks the mines in Tatham's game IDs. It guards nothing here, and a crypto
// library would be too heavy for one unmasking step in a program that is linked statically and shipped
// in a wheel.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace floodfront {

class Sha1 {
 public:
  using Digest = std::array<std::uint8_t, 20>;

  void add(std::uint8_t byte);

  /// The hash of what was added and then `suffix`. The state stays, so a long prefix is hashed once.
  [[nodiscard]] Digest digest_with(std::string_view suffix) const;

 private:
  static constexpr std::size_t kBlockBytes = 64;

  void compress();

  std::array<std::uint32_t, 5> state_{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  std::array<std::uint32_t, kBlockBytes / 4> block_{};
  std::uint64_t bytes_ = 0;
};

}  // namespace floodfront
