// MVF, the replays of Minesweeper Clone. Each release put the board somewhere else.
#include "io/boards/readers.hpp"

namespace floodfront {
namespace {

Layout read_version_097(ByteReader& bytes, std::int64_t bbbv_offset) {
  constexpr std::int64_t kBoardAfterBbbv = 11;
  bytes.skip_to(bbbv_offset, "the header");
  const std::int64_t recorded_3bv = bytes.number(2, "the 3BV");
  bytes.skip_to(bbbv_offset + kBoardAfterBbbv, "the header");
  return {read_board_block(bytes, 1), recorded_3bv};
}

/// The release shows in the last digit of the banner's "2004-2005".
Layout read_with_banner(ByteReader& bytes) {
  bytes.skip_to(27, "the banner");
  const std::string_view year = bytes.take(1, "the banner");
  if (year == "5" || year == "8") return read_version_097(bytes, 86);
  if (year != "6" && year != "7")
    bytes.refuse(1, "the year in an MVF banner to end in 5, 6, 7 or 8", in_quotes(year));
  bytes.skip_to(84, "the header");
  return {read_board_block(bytes, 1)};
}

Layout read_version_096(ByteReader& bytes) {
  ByteReader ahead = bytes;
  const BoardSize size{ahead.number(1, "the header"), ahead.number(1, "the header")};
  if (size != BoardSize{8, 8} && size != BoardSize{16, 16} && size != BoardSize{30, 16})
    bytes.refuse(0, "an MVF banner or a board of 8x8, 16x16 or 30x16",
                 formatted("{}x{}", size.width, size.height));
  return {read_board_block(bytes, 0)};
}

}  // namespace

Layout read_mvf(ByteReader& bytes) {
  const std::string_view start = bytes.rest().substr(0, 2);
  if (start == kMvfBanner.substr(0, 2)) return read_with_banner(bytes);
  if (start == std::string_view("\0\0", 2)) return read_version_097(bytes, 19);  // its banner removed
  return read_version_096(bytes);
}

}  // namespace floodfront
