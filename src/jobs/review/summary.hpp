// Many reviews as bests and means, by level and by month.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "jobs/review/review_rows.hpp"

namespace floodfront {

/// The values that one figure took.
class Figures {
 public:
  void add(std::optional<double> value);

  /// Nothing without a value.
  [[nodiscard]] std::optional<double> least() const { return if_any(least_); }
  [[nodiscard]] std::optional<double> most() const { return if_any(most_); }
  [[nodiscard]] std::optional<double> mean() const;

 private:
  [[nodiscard]] std::optional<double> if_any(double value) const {
    return count_ > 0 ? std::optional(value) : std::nullopt;
  }

  std::int64_t count_ = 0;
  double sum_ = 0;
  double least_ = 0;
  double most_ = 0;
};

struct Waste {
  std::int64_t clicks = 0;
  std::int64_t wasted = 0;
};

/// The effects before Effect::kMine, which has no loss.
using WasteByEffect = std::array<Waste, static_cast<std::size_t>(Effect::kMine)>;

/// The games of one level, in one month or in all. Bests and means are of the won games.
struct GameGroup {
  void add(const Review& review);
  [[nodiscard]] ReportRow row() const;

  std::string level{};
  std::optional<std::string> month{};  ///< such as "2024-08"
  std::int64_t games = 0;
  std::int64_t won = 0;
  std::int64_t proven = 0;
  Figures time{};
  Figures speed{};
  Figures efficiency{};
  Figures clicks{};
  Figures optimal{};  ///< this and the next, where the minimum is proven
  Figures wasted{};
  WasteByEffect waste{};  ///< in the games that are proven throughout, won or not
};

/// Memory follows the levels and months, not the games.
class ReviewSummary {
 public:
  void add(const Review& review);

  /// The ranked levels come first. Each level comes whole, and then month by month.
  [[nodiscard]] std::vector<GameGroup> groups() const;

 private:
  std::map<std::tuple<std::ptrdiff_t, std::string, std::optional<std::string>>, GameGroup> groups_;
};

}  // namespace floodfront
