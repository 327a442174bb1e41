// EVF, the replays of Metasweeper, in versions 0 to 4.
#include <vector>

#include "io/boards/readers.hpp"

namespace floodfront {
namespace {

constexpr int kNewestVersion = 4;
constexpr int kConvertedFlag = 0x08;

/// Passes over the times and the names, which lie between the 3BV and the mines.
void skip_game_details(ByteReader& bytes, std::int64_t version, std::int64_t flags) {
  const bool converted = (flags & kConvertedFlag) != 0;
  const int strings = version < 2 ? 7 : version < 4 ? 8 : converted ? 6 : 4;
  bytes.take(version < 4 ? 3 : 22, "the game's times");
  for (int i = 0; i < strings; ++i) bytes.take_until('\0', "the names of the program and the player");
  if (version == 4) bytes.take(bytes.number(2, "the device id"), "the device id");
}

}  // namespace

Layout read_evf(ByteReader& bytes) {
  const std::int64_t version = bytes.number(1, "the version");
  if (version > kNewestVersion) bytes.refuse(1, "an EVF version from 0 to 4", std::to_string(version));
  const std::int64_t flags = bytes.number(1, "the header");
  if (version >= 3) bytes.take(1, "the header");  // settings
  const std::int64_t height = bytes.number(1, "the height");
  const BoardSize size{bytes.number(1, "the width"), height};
  check_filled_size(size.width, size.height, bytes.place(2));
  const std::int64_t mines = bytes.number(2, "the number of mines");
  bytes.take(3, "the header");  // a cell's size in pixels, and the game mode
  const std::int64_t recorded_3bv = bytes.number(2, "the 3BV");
  skip_game_details(bytes, version, flags);

  const Place place = bytes.place();
  const std::string_view bitmap = bytes.take((size.width * size.height + 7) / 8, "the bitmap of the mines");
  Layout layout{board_of_bitmap(size, std::vector<std::uint8_t>(bitmap.begin(), bitmap.end()), 8, place),
                recorded_3bv};
  check_mine_count(layout.board, mines, place);
  return layout;
}

}  // namespace floodfront
