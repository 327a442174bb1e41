// Plays both games with floodfront::core alone.
#include <floodfront/expansion.hpp>
#include <floodfront/minesweeper.hpp>

#include <iostream>

int main() try {
  floodfront::Board board{floodfront::BitGrid(3, 3)};
  board.mines.set(1, 1);
  const floodfront::Game game{.ground = floodfront::BitGrid(5, 1, true),
                              .players = {{.label = 1}, {.label = 2}},
                              .sources = {{.label = 1, .x = 0}, {.label = 2, .x = 4}}};
  std::cout << floodfront::min_clicks(board) << " clicks, " << floodfront::expand(game).cells[0]
            << " cells\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
