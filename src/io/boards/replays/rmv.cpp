// RMV, the replays of Viennasweeper, in versions 1 and 2.
#include "io/boards/readers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

/// The lengths of the sections that matter here, in the order in which they follow the header.
struct Sections {
  std::int64_t result = 0;  // version 1 only
  std::int64_t program = 0;
  std::int64_t player = 0;
  std::int64_t board = 0;
  std::int64_t flags = 0;
  std::int64_t properties = 0;
};

Sections read_sections(ByteReader& bytes, std::int64_t version) {
  const auto length = [&] { return bytes.number(2, "the header"); };
  // This passes over the file's size, which version 2 writers get wrong.
  bytes.skip_to(version == 1 ? 10 : 12, "the header");
  const Sections sections{version == 1 ? length() : 0, length(), length(), length(), length(), length()};
  bytes.skip_to(version == 1 ? 28 : 30, "the header");
  return sections;
}

/// The one number in the format whose low byte comes first.
std::optional<std::int64_t> bbbv_in_properties(std::string_view properties) {
  if (properties.size() < 6) return std::nullopt;
  return static_cast<unsigned char>(properties[4]) | static_cast<unsigned char>(properties[5]) << 8;
}

}  // namespace

Layout read_rmv(ByteReader& bytes) {
  if (const std::string_view magic = bytes.take(kRmvMagic.size(), "the header"); magic != kRmvMagic)
    bytes.refuse(4, "'*rmv' at the start of an RMV file", in_quotes(magic));
  const std::int64_t version = bytes.number(2, "the version");
  if (version != 1 && version != 2) bytes.refuse(2, "RMV version 1 or 2", std::to_string(version));
  const Sections sections = read_sections(bytes, version);
  const std::string_view result = bytes.take(sections.result, "the game's result");
  bytes.take(sections.program + sections.player, "the names of the program and the player");

  const Place board_place = bytes.place();
  bytes.take(4, "the board");  // a timestamp
  Layout layout{read_board_block(bytes, 0)};
  if (const std::int64_t length = bytes.offset() - *board_place.byte; length != sections.board)
    throw Error(board_place, formatted("expected a board section of {} as the header states, found {}",
                                       counted(sections.board, "byte"), with_commas(length)));
  bytes.take(sections.flags, "the flags");
  const std::string_view properties = bytes.take(sections.properties, "the game's properties");
  layout.recorded_3bv =
      version == 1 ? parse_integer(text_after(result, "#3BV:", "#")) : bbbv_in_properties(properties);
  return layout;
}

}  // namespace floodfront
