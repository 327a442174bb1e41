// Reviews as rows for programs. Their keys are promises.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "floodfront/review.hpp"
#include "jobs/reports.hpp"

namespace floodfront {

inline constexpr std::array<std::string_view, 9> kEffectNames{
    "open", "flag", "chord", "unflag", "wrong_flag", "idle_open", "idle_flag", "idle_chord", "mine"};

[[nodiscard]] constexpr std::string_view name_of(Effect effect) {
  return kEffectNames.at(static_cast<std::size_t>(effect));
}

[[nodiscard]] constexpr std::string_view name_of(GameResult result) {
  constexpr std::array<std::string_view, 3> kNames{"unfinished", "won", "lost"};
  return kNames.at(static_cast<std::size_t>(result));
}

/// What every table of losses says. viewer/words.js has it for pages.
inline constexpr std::string_view kLuckNote =
    "The minimum sees the whole layout, so a loss may be bad luck and not bad play.";

/// The levels of the rankings, which are 8x8 with 10 mines, 16x16 with 40 and 30x16 with 99.
inline constexpr std::array<std::string_view, 3> kLevelNames{"beginner", "intermediate", "expert"};

/// One of kLevelNames, or such as "9x9x10".
[[nodiscard]] std::string level_of(const Analysis& analysis);

/// Nothing where it would divide by 0 or rest on a minimum that is not proven. Efficiency is in per cent.
[[nodiscard]] std::optional<double> speed_of(const Review& review);
[[nodiscard]] std::optional<double> efficiency_of(const Review& review);
[[nodiscard]] std::optional<double> best_efficiency_of(const Review& review);

/// What is not proven, in a review that is not.
[[nodiscard]] std::string unproven_text(const Review& review);

[[nodiscard]] ReportRow review_row(const Review& review);

/// `row`, and after its fields those of the move.
[[nodiscard]] ReportRow move_row(const PlayedMove& move, ReportRow row = {});

[[nodiscard]] JsonObject review_report(const Review& review, bool with_moves);

}  // namespace floodfront
