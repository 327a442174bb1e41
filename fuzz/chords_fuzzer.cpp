// ZiNi and the optimum against their naive twins, on a narrow board with a byte of the input for each row.
#include <cstdlib>

#include "floodfront/analysis.hpp"
#include "support/naive_chords.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  constexpr std::size_t kMostRows = 14;
  if (size < 2 || size > 1 + kMostRows) return -1;
  const Board board{
      BitGrid::from_words(1 + data[0] % 6, static_cast<std::int64_t>(size) - 1, {data + 1, data + size})};

  if (test::figures_of(analyze(board)) != test::figures_of(test::naive_analysis(board))) std::abort();
  const Optimum optimum = optimal_clicks(board);
  if (!optimum.proven() || optimum.clicks != test::optimum_by_plain_sweep(board)) std::abort();
  if (test::replay(board, optimum.plan) != "won") std::abort();
  return 0;
}
