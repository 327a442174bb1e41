// Every name in the public headers of release 1.0 (commit 5e58823).
//
// NEVER EDIT THIS FILE: if it fails, a user's program has broken. test_release.py checks its checksum. It
// links floodfront::floodfront alone, and writes its inputs into the current folder.
#include <floodfront/analysis.hpp>
#include <floodfront/error.hpp>
#include <floodfront/expansion.hpp>
#include <floodfront/files.hpp>
#include <floodfront/grid.hpp>
#include <floodfront/minesweeper.hpp>
#include <floodfront/runtime.hpp>
#include <floodfront/sampling.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace ff = floodfront;

#define REQUIRE(...) require((__VA_ARGS__), __LINE__)

namespace {

using Counts = std::vector<std::int64_t>;

static_assert(ff::kMaxSide >= 1 << 24 && ff::kMaxCells >= std::int64_t{1} << 32);
static_assert(ff::kMaxPlayers >= 1 << 24 && ff::kMaxThreads >= 1024 && ff::kMaxZiniSide >= 256);
static_assert(ff::kMaxRandomCells >= 1 << 28 && ff::kMaxBoards >= std::int64_t{1} << 62);
static_assert(ff::kNoLimit == std::numeric_limits<std::int64_t>::max());

void require(bool holds, int line) {
  if (!holds) throw std::logic_error("line " + std::to_string(line) + " does not hold");
}

template <class Thrown = ff::Error>
bool throws(const auto& call) {
  try {
    call();
  } catch (const Thrown&) {
    return true;
  }
  return false;
}

ff::Board board_of(std::string_view text) { return ff::parse_boards(text).at(0); }

std::filesystem::path file_of(const std::string& name, std::string_view contents) {
  std::ofstream(name, std::ios::binary) << contents;
  return name;
}

void use_errors() {
  const ff::Place place{.file = "a.txt", .line = 2, .column = 3, .byte = std::nullopt};
  const ff::Error error(place, "cause");
  const std::runtime_error& base = error;
  REQUIRE(std::string(base.what()) == "a.txt:2:3: cause" && error.cause() == "cause");
  REQUIRE(error.place().file == "a.txt" && error.place().line == 2 && error.place().column == 3);
  REQUIRE(!ff::Error(std::string("cause")).place().byte.has_value());
}

void use_grids() {
  ff::BitGrid grid(70, 2);
  grid.set(65, 1);
  grid.set(0, 0, false);
  REQUIRE(grid.width() == 70 && grid.height() == 2 && grid.cells() == 140 && grid.count() == 1);
  REQUIRE(grid.get(65, 1) && grid.contains(69, 1) && !grid.contains(70, 1));
  REQUIRE(grid.words_per_row() == 2 && std::as_const(grid).words()[3] == 2);
  REQUIRE(std::as_const(grid).row(1)[1] == 2 && grid == ff::BitGrid::from_words(70, 2, {0, 0, 0, 2}));
  grid.words()[0] = 1;
  grid.row(1)[0] = 4;
  REQUIRE(grid.get(0, 0) && grid.get(2, 1));
  const std::vector<std::uint8_t> bytes{1, 255};
  REQUIRE(ff::BitGrid::from_bytes(2, 1, bytes) == ff::BitGrid(2, 1, true) && ff::BitGrid().cells() == 0);
  REQUIRE(throws([&] { return grid.get(70, 0); }) && throws([] { return ff::BitGrid(-1, 1); }));
  REQUIRE(ff::Point{.x = 1, .y = 2} == ff::Point{1, 2});
}

void use_minesweeper() {
  const ff::Board board = board_of("..*\n..*\n**.\n");
  REQUIRE(board.width() == 3 && board.height() == 3 && board == ff::Board{.mines = board.mines});
  REQUIRE(ff::min_clicks(board) == 2 && ff::min_clicks(board, {.threads = 2, .progress = {}}) == 2);
  const std::vector<ff::Click> plan{{.action = ff::Action::kOpen, .cell = {0, 0}},
                                    {ff::Action::kOpen, {2, 2}}};
  REQUIRE(ff::click_plan(board) == plan);

  const ff::Board ring = board_of("...\n.*.\n...\n");
  const ff::Analysis found = ff::analyze(ring);
  REQUIRE(found.width == 3 && found.height == 3 && found.mines == 1);
  REQUIRE(found.bbbv == 8 && found.openings == 0 && found.islands == 1);
  REQUIRE(found.zini.value() == 5 && found.human_zini.value() == 6 && found.zini_8way.value() == 5);

  const ff::SearchLimits limits{.time = std::chrono::minutes(10), .memory_bytes = 1 << 28};
  const ff::Optimum best = ff::optimal_clicks(ring, limits, ff::Execution{});
  REQUIRE(best.clicks == 5 && best.lower_bound == 5 && best.proven() && best.plan.size() == 5);
  REQUIRE(std::ranges::count(best.plan, ff::Click{ff::Action::kFlag, {1, 1}}) == 1);
  REQUIRE(std::ranges::count(best.plan, ff::Action::kChord, &ff::Click::action) > 0);
  REQUIRE(ff::optimal_clicks(ring).clicks == 5);
  REQUIRE(throws([&] { return ff::optimal_clicks(ring, {.memory_bytes = -1}); }));
}

void use_random_boards() {
  const ff::RandomBoards opened{.width = 12,
                                .height = 4,
                                .mines = 8,
                                .first_click = ff::FirstClick::kOpening,
                                .first_cell = {0, 0},
                                .seed = 1};
  REQUIRE(ff::random_board(opened, 0) ==
          board_of(".....***....\n...........*\n..*...*.....\n.**.........\n"));
  REQUIRE(ff::random_board({2, 1, 1, ff::FirstClick::kSafe, {1, 0}, 3}, 5).mines.get(0, 0));
  const ff::Board expert = ff::random_board({}, 0);
  REQUIRE(expert.width() == 30 && expert.height() == 16 && expert.mines.count() == 99);
  REQUIRE(throws([] { return ff::random_board({}, -1); }));

  const ff::RandomBoards tiny{3, 3, 1, ff::FirstClick::kNone, {}, 7};
  const ff::BoardRange range{.start = 600, .count = 400};
  const ff::Histogram histogram{{1, 198}, {3, 157}, {8, 45}};
  REQUIRE(ff::sample(tiny, range) == histogram && ff::sample(tiny, range, {.threads = 1}) == histogram);

  const ff::RandomBoards beginner{.width = 9, .height = 9, .mines = 10, .seed = 1};
  const ff::BoardSearch search{.wanted = 2, .least_bbbv = 30, .most_bbbv = 35, .range = {0, 1'000'000}};
  REQUIRE(ff::generate(beginner, search).at(1) == board_of("b=1&m=00982040h00028g00"));
  REQUIRE(ff::generate(beginner, {}, {.threads = 2}).at(0) == ff::random_board(beginner, 0));
}

void use_runtime() {
  REQUIRE(!ff::version().empty() && !ff::instruction_set().empty());
  struct Cancelled {};
  const ff::Execution cancelling{.threads = 1,
                                 .progress = [](std::int64_t, std::int64_t) { throw Cancelled{}; }};
  REQUIRE(throws<Cancelled>([&] { return ff::sample({}, {0, 1'000'000'000}, cancelling); }));
}

template <class Owner, class Round>
void use_records(const ff::Game& game) {
  std::vector<Owner> owners(7);
  std::vector<Round> rounds(7);
  const ff::CellArray<std::int32_t, std::int64_t> round_array = std::span(rounds);
  const ff::Records records{
      .owners = std::span(owners), .rounds = round_array, .contested = nullptr, .last_round = true};
  REQUIRE(ff::expand(game, records, {.threads = 2}).last_round.value() == 2);
  REQUIRE(owners == std::vector<Owner>{1, 1, 1, 1, 1, 9, 9});
  REQUIRE(rounds == std::vector<Round>{0, 1, 1, 2, 2, 1, 0});
}

void use_expansion() {
  const ff::Label last = 9;
  ff::Game game{
      .ground = ff::BitGrid(7, 1, true),
      .players = {{.label = 1, .speed = 2, .limit = ff::kNoLimit}, {.label = last}},
      .sources = {{.label = 1, .x = 0, .y = 0, .length = 1}, {.label = last, .x = 6}},
      .rules = {.neighbours = ff::Neighbours::kFour, .wrap = ff::Wrap::kNone, .ties = ff::Ties::kFirst}};
  REQUIRE(game.players[1] == ff::Player{9, 1, ff::kNoLimit} && game.sources[1] == ff::Source{9, 6, 0, 1});
  const ff::Outcome outcome = ff::expand(game);
  REQUIRE(outcome.cells == Counts{5, 2} && outcome.unreached == 0 && outcome.contested == 0);
  use_records<std::uint8_t, std::int32_t>(game);
  use_records<std::uint16_t, std::int64_t>(game);
  use_records<std::uint32_t, std::int32_t>(game);
  use_records<std::uint64_t, std::int64_t>(game);

  game.rules.ties = ff::Ties::kNeutral;
  REQUIRE(throws([&] { return ff::expand(game); }));
  game.players[0].speed = 1;
  ff::BitGrid contested;
  REQUIRE(ff::expand(game, {.contested = &contested}).contested == 1 && contested.get(3, 0));

  const auto after_a_step = [](ff::Rules rules) {
    return ff::expand({ff::BitGrid(5, 4, true), {{1, 1, 1}}, {{1, 0, 0, 2}}, rules}).cells.at(0);
  };
  REQUIRE(after_a_step({}) == 5 && after_a_step({.neighbours = ff::Neighbours::kEight}) == 6);
  REQUIRE(after_a_step({.wrap = ff::Wrap::kX}) == 6 && after_a_step({.wrap = ff::Wrap::kY}) == 7);
  REQUIRE(after_a_step({.wrap = ff::Wrap::kBoth}) == 8);
}

void use_files() {
  int warnings = 0;
  const ff::OnWarning warn = [&](const ff::Error&) { ++warnings; };
  const std::string judge = "2\n1\n.\n2\n.*\n..\n";
  const std::vector<ff::Board> boards = ff::load_boards(file_of("release_1_0.txt", judge));
  REQUIRE(boards.size() == 2 && boards[1].mines.get(1, 0));
  REQUIRE(ff::load_boards("release_1_0.txt", warn) == boards && warnings == 0);
  REQUIRE(ff::parse_boards(judge + "#1 1\n#2 3\n", warn) == boards && warnings == 1);
  REQUIRE(throws([] { return ff::load_boards("no-such-file.txt"); }));

  const ff::BitGrid mask = ff::load_map(file_of("release_1_0.pgm", "P2\n3 1\n255\n0 255 255\n"));
  REQUIRE(mask == ff::BitGrid::from_words(3, 1, {6}));
  REQUIRE(ff::load_map("release_1_0.pgm", "0").count() == 1);
  REQUIRE(ff::load_map("release_1_0.pgm", "250-255", warn) == mask);
}

}  // namespace

int main() try {
  use_errors();
  use_grids();
  use_minesweeper();
  use_random_boards();
  use_runtime();
  use_expansion();
  use_files();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
