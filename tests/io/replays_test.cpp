// Real replays against what their own programs recorded of the game.
#include "io/boards/replays/replays.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "io/boards/replays/dates.hpp"
#include "minesweeper/play/mouse.hpp"
#include "support/shared_data.hpp"

namespace floodfront::test {
namespace {

/// The face of each cell, row by row, after each change.
using Faces = std::vector<std::vector<Face>>;

std::vector<std::filesystem::path> replays_ending_in(std::string_view extension) {
  std::vector<std::filesystem::path> paths;
  if (const auto folder = shared_data("replays"))
    for (const auto& entry : std::filesystem::directory_iterator(*folder))
      if (entry.path().extension() == extension) paths.push_back(entry.path());
  return paths;
}

/// What follows each mouse event of an RMV file, found from the lengths in its header.
Faces recorded_faces(ByteReader bytes, const Board& board) {
  bytes.skip_to(4, "");
  const bool first_version = bytes.number(2, "") == 1;
  bytes.skip_to(first_version ? 10 : 12, "");
  std::array<std::int64_t, 7> ends{first_version ? 28 : 30};
  for (int section = 1; section < 7; ++section) ends[section] = ends[section - 1] + bytes.number(2, "");
  Faces faces;
  std::vector<Face> now(board.mines.cells());
  const auto set = [&](Face face) {
    const std::int64_t x = bytes.number(1, "");
    now.at(bytes.number(1, "") * board.width() + x) = face;
  };
  bytes.skip_to(ends[first_version ? 4 : 3], "");
  if (bytes.offset() < ends[first_version ? 5 : 4]) {
    for (std::int64_t flags = bytes.number(2, ""); flags > 0; --flags) {
      set(Face::kFlag);
      faces.push_back(now);
    }
  }
  bytes.skip_to(ends[6], "");
  for (std::int64_t code = 0; code < 15 || code > 17;) {
    code = bytes.number(1, "");
    if (code == 9 || code == 11) set(Face::kCovered);
    if (code == 10 || code == 12) set(Face::kQuestion);
    if (code == 13) set(Face::kFlag);
    if (code == 14 || (code >= 18 && code <= 27)) set(Face::kOpen);
    if ((code >= 9 && code <= 14) || (code >= 18 && code <= 27)) continue;
    if (now != (faces.empty() ? std::vector<Face>(now.size()) : faces.back())) faces.push_back(now);
    bytes.take(code == 0 ? 4 : code <= 7 ? 8 : 2, "");
  }
  return faces;
}

Faces played_faces(const RecordedGame& game) {
  Budget unlimited;
  const BorderedCells cells(game.layout.board, unlimited);
  GameState state(cells);
  Faces faces;
  for (const CountedClick& click : play_replay(cells, game.replay).clicks) {
    play_again(state, click);
    if (state.changes().empty()) continue;
    std::vector<Face>& now = faces.emplace_back();
    for (int y = 0; y < cells.height; ++y)
      for (int x = 0; x < cells.width; ++x) now.push_back(state.face(cells.at(x, y)));
  }
  return faces;
}

TEST(Replays, ChangeTheCellsThatRmvFilesRecord) {
  const auto paths = replays_ending_in(".rmv");
  if (paths.empty()) GTEST_SKIP() << "no RMV files in FLOODFRONT_DATA";
  for (const auto& path : paths) {
    Input input = Input::open(path);
    const ByteReader start("", input.rest(kMaxReplayBytes, ""));
    ByteReader bytes = start;
    const RecordedGame game = read_rmv_game(bytes);
    const Faces recorded = recorded_faces(start, game.layout.board);
    const Faces played = played_faces(game);
    EXPECT_FALSE(played.empty());
    EXPECT_TRUE(played == recorded) << path << " differs from change "
                                    << std::ranges::mismatch(played, recorded).in1 - played.begin();
  }
}

// Clone counts every right press with the left button up, also one that goes on to a chord.
TEST(Replays, GiveTheCountsThatClone097Records) {
  int checked = 0;
  for (const auto& path : replays_ending_in(".mvf")) {
    Input input = Input::open(path);
    ByteReader record("", input.rest(kMaxReplayBytes, ""));
    if (record.rest().substr(24, 4) != "2005") continue;
    ByteReader bytes = record;
    const RecordedGame game = read_mvf_game(bytes);
    Budget unlimited;
    const PlayedReplay played = play_replay(BorderedCells(game.layout.board, unlimited), game.replay);
    const auto count = [&](Action action) {
      return std::ranges::count(played.clicks, action, &CountedClick::action);
    };
    record.skip_to(88, "");
    EXPECT_EQ(record.number(2, ""), played.solved_bbbv) << path;
    EXPECT_EQ(record.number(2, ""), count(Action::kOpen)) << path;
    EXPECT_EQ(record.number(2, ""), count(Action::kChord)) << path;
    EXPECT_EQ(record.number(2, ""), count(Action::kFlag) + played.uncounted_rights) << path;
    ++checked;
  }
  if (checked == 0) GTEST_SKIP() << "no MVF 0.97 files in FLOODFRONT_DATA";
}

TEST(Replays, HaveADateOnlyIfItIsOne) {
  for (const char* text : {"2023-11-14T22:13:20", "2023-11-14 22:13:20", "14.11.2023.22:13:20:6687",
                           "1700000000", "1700000000123", "1700000000123456"})
    EXPECT_EQ(parse_date(text), "2023-11-14T22:13:20") << text;
  for (const char* text :
       {"", "start", "0", "-5", "01/02/2024", "11:07:48", "2023-02-30", "2023-01-01 24:00:00"})
    EXPECT_EQ(parse_date(text), std::nullopt) << text;
}

}  // namespace
}  // namespace floodfront::test
