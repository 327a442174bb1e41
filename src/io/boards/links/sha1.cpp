#include "io/boards/links/sha1.hpp"

#include <algorithm>
#include <bit>

namespace floodfront {

void Sha1::add(std::uint8_t byte) {
  std::uint32_t& word = block_[bytes_ % kBlockBytes / 4];
  word = word << 8 | byte;
  if (++bytes_ % kBlockBytes == 0) compress();
}

Sha1::Digest Sha1::digest_with(std::string_view suffix) const {
  Sha1 hash = *this;
  for (const char byte : suffix) hash.add(byte);
  const std::uint64_t bits = 8 * hash.bytes_;
  hash.add(0x80);
  while (hash.bytes_ % kBlockBytes != kBlockBytes - 8) hash.add(0);
  for (int shift = 56; shift >= 0; shift -= 8) hash.add(bits >> shift & 0xFF);

  Digest digest{};
  for (std::size_t i = 0; i < digest.size(); ++i) digest[i] = hash.state_[i / 4] >> (24 - 8 * (i % 4)) & 0xFF;
  return digest;
}

void Sha1::compress() {
  std::array<std::uint32_t, 80> schedule{};
  std::ranges::copy(block_, schedule.begin());
  for (std::size_t t = block_.size(); t < schedule.size(); ++t)
    schedule[t] = std::rotl(schedule[t - 3] ^ schedule[t - 8] ^ schedule[t - 14] ^ schedule[t - 16], 1);

  std::array<std::uint32_t, 5> mixed = state_;
  for (std::size_t t = 0; t < schedule.size(); ++t) {
    const auto [a, b, c, d, e] = mixed;
    const std::uint32_t round = t < 20   ? ((b & c) | (~b & d)) + 0x5A827999
                                : t < 40 ? (b ^ c ^ d) + 0x6ED9EBA1
                                : t < 60 ? ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC
                                         : (b ^ c ^ d) + 0xCA62C1D6;
    mixed = {std::rotl(a, 5) + round + e + schedule[t], a, std::rotl(b, 30), c, d};
  }
  for (std::size_t i = 0; i < state_.size(); ++i) state_[i] += mixed[i];
}

}  // namespace floodfront
