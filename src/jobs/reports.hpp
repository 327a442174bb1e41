// Results as rows for programs. Their keys are promises.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "floodfront/analysis.hpp"
#include "floodfront/minesweeper.hpp"
#include "io/text/report_row.hpp"
#include "jobs/play_game.hpp"

namespace floodfront {

/// What every written plan calls a click.
[[nodiscard]] constexpr std::string_view name_of(Action action) {
  constexpr std::array<std::string_view, 3> kNames{"open", "flag", "chord"};
  return kNames.at(static_cast<std::size_t>(action));
}

[[nodiscard]] std::optional<std::string> pttacg_if_it_fits(const Board& board);

/// `searched` adds whether the answer is proven.
[[nodiscard]] JsonObject clicks_report(const std::string& name, const Optimum& answer, bool searched,
                                       bool with_plan);

/// Needs the last round.
[[nodiscard]] JsonObject expansion_report(const PlayedGame& played);

struct AnalysisRow {
  /// Searches for the optimum with chords if there are `limits`.
  AnalysisRow(std::string board_name, const Board& board, const std::optional<SearchLimits>& limits,
              const Execution& execution);

  [[nodiscard]] ReportRow fields() const;

  std::string name;
  Analysis analysis;
  std::optional<std::string> pttacg;
  std::optional<Optimum> search;  ///< without its plan
};

/// Board number `index` of a seed's sequence, which has `clicks`.
[[nodiscard]] JsonObject generated_report(const Board& board, std::uint64_t seed, std::int64_t index,
                                          std::int64_t clicks);

/// Row `y` as `*` and `.`.
[[nodiscard]] std::string grid_row(const Board& board, std::int64_t y);

}  // namespace floodfront
