// EVFS, a set of EVF games in one file.
#include "io/boards/readers.hpp"
#include "io/boards/replays/replays.hpp"

namespace floodfront {
namespace {

/// Returns the length of the checksum that follows each game.
std::int64_t read_set_header(ByteReader& bytes) {
  if (const std::int64_t version = bytes.number(1, "the version"); version != 0)
    bytes.refuse(1, "EVFS version 0", std::to_string(version));
  return bytes.number(2, "the header");
}

std::int64_t read_game_length(ByteReader& bytes) {
  bytes.take_until('\0', "the name of a game");
  return bytes.number(4, "the length of a game");
}

}  // namespace

Layout read_first_in_evfs(ByteReader& bytes) {
  read_set_header(bytes);
  const std::int64_t length = read_game_length(bytes);
  ByteReader game = bytes.part(std::min<std::int64_t>(length, std::ssize(bytes.rest())), "a game");
  return read_evf(game);
}

void for_each_in_evfs(Input& input, const ReadOptions& options,
                      const std::function<void(BoardPosition, ByteReader&)>& read) {
  ByteReader bytes(input.name(), input.rest(kMaxReplayBytes, "a set of replays"));
  const std::int64_t checksum = read_set_header(bytes);
  BoardPosition position;
  do {
    ByteReader game = bytes.part(read_game_length(bytes), formatted("the rest of game {}", position.number));
    try {
      read(position, game);
    } catch (const Error& error) {
      if (error.place().file != input.name()) throw;
      options.bad_line(Error(error.place(), formatted("game {}: {}", position.number, error.cause())));
    }
    bytes.take(checksum, "a checksum");
    ++position.number;
  } while (!bytes.rest().empty());
}

}  // namespace floodfront
