#include "io/games/owners_text.hpp"

#include "base/bits.hpp"

namespace floodfront {

std::string owners_row_text(const BitGrid& ground, std::int64_t y, std::span<const std::uint8_t> owners,
                            const BitGrid* contested) {
  std::string text(owners.size() + 1, '\n');
  char* const cells = text.data();
  for (std::size_t x = 0; x < owners.size(); ++x)
    cells[x] = owners[x] == 0 ? '.' : static_cast<char>('0' + owners[x]);
  for (std::size_t word = 0; word < ground.words_per_row(); ++word) {
    char* const first = cells + word * kWordBits;
    const Word walls = ~ground.row(y)[word] & low_bits(ground.width() - (first - cells));
    for_each_bit(walls, [first](int bit) { first[bit] = '#'; });
    if (contested != nullptr) for_each_bit(contested->row(y)[word], [first](int bit) { first[bit] = '='; });
  }
  return text;
}

}  // namespace floodfront
