#include "cli/results/review_tables.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/table.hpp"

namespace floodfront::cli {
namespace {

constexpr int kNarrowColumns = 80;
constexpr int kColumnsForFile = 96;
constexpr std::size_t kFigureColumns = 70;

std::string decimal(std::optional<double> value, int places, std::string_view unit = "") {
  return value ? formatted("{:.{}f}{}", *value, places, unit) : "-";
}

std::string if_proven(std::optional<std::int64_t> value) { return value ? std::to_string(*value) : "?"; }

std::string in_words(Effect effect) {
  std::string words(name_of(effect));
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string cell_text(std::optional<Point> cell) {
  return cell ? formatted("{},{}", cell->x, cell->y) : "off";
}

/// Printable `text` in `width` columns. A `~` stands for what is cut from its end, or from its start.
std::string fitted(std::string_view text, std::size_t width, bool keep_end = false) {
  const bool cut = columns_of(text) > width;
  // No character has more than 4 bytes, so a long name need not be taken apart one at a time.
  const std::size_t most_bytes = std::min(text.size(), 4 * (width + 1));
  text = text.substr(keep_end ? text.size() - most_bytes : 0, most_bytes);
  while (cut && columns_of(text) >= width) {
    const auto is_start = [](char byte) { return (byte & 0xC0) != 0x80; };
    text = keep_end ? std::string_view(std::find_if(text.begin() + 1, text.end(), is_start), text.end())
                    : std::string_view(text.begin(),
                                       std::find_if(text.rbegin(), text.rend(), is_start).base() - 1);
  }
  std::string shown(text);
  if (cut) shown.insert(keep_end ? 0 : shown.size(), "~");
  return shown.append(width - columns_of(shown), ' ');
}

/// `sides` has a `<` or a `>` for each column. The cells are ASCII.
std::string aligned(std::span<const TableLine> lines, std::string_view sides) {
  std::vector<TableColumn> columns;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    columns.push_back({.to_right = sides[i] == '>'});
    for (const TableLine& line : lines) columns[i].width = std::max(columns[i].width, line[i].size());
  }
  std::string table;
  for (const TableLine& line : lines) table += table_line(line, columns);
  return table;
}

std::string waste_table(const WasteByEffect& waste) {
  std::int64_t total = 0;
  for (const Waste& kind : waste) total += kind.wasted;
  std::vector<TableLine> lines{{"click", "made", "wasted", "share"}};
  for (std::size_t effect = 0; effect < waste.size(); ++effect) {
    const auto [clicks, wasted] = waste[effect];
    const double share =
        100.0 * static_cast<double>(wasted) / static_cast<double>(std::max<std::int64_t>(total, 1));
    lines.push_back({in_words(static_cast<Effect>(effect)), std::to_string(clicks), std::to_string(wasted),
                     decimal(share, 0, "%")});
  }
  return aligned(lines, "<>>>");
}

TableLine means_of(const GameGroup& group, const std::string& label) {
  return {group.level,
          label,
          formatted("{}/{}", group.won, group.games),
          decimal(group.time.mean(), 2),
          decimal(group.speed.mean(), 2),
          decimal(group.efficiency.mean(), 0, "%"),
          decimal(group.clicks.mean(), 1),
          decimal(group.optimal.mean(), 1),
          decimal(group.wasted.mean(), 1)};
}

}  // namespace

GameTable::GameTable(int terminal_columns)
    : player_width_(9 + std::clamp((terminal_columns - kNarrowColumns) / 4, 0, 15)),
      file_width_(
          terminal_columns < kColumnsForFile ? 0 : terminal_columns - kNarrowColumns + 8 - player_width_) {}

std::string GameTable::header() const {
  return line_of(TableLine{"player", "date", "level", "game", "time", "3BV", "3BV/s", "clicks", "eff", "min",
                           "best", "wasted", "file"});
}

std::string GameTable::line_of(const Review& review) const {
  const Analysis& analysis = review.analysis;
  const std::string level = level_of(analysis);
  const bool ranked = std::ranges::count(kLevelNames, level) > 0;
  const std::string solved = review.result == GameResult::kWon ? "" : formatted("{}/", review.solved_bbbv);
  return line_of(
      TableLine{review.player.empty() ? "-" : review.player, review.date.value_or("-").substr(0, 10),
                ranked ? level.substr(0, 3) : formatted("{}x{}", analysis.width, analysis.height),
                review.result == GameResult::kUnfinished ? "quit" : std::string(name_of(review.result)),
                decimal(review.time, review.time < 1000 ? 2 : 0), solved + std::to_string(analysis.bbbv),
                decimal(speed_of(review), 2), std::to_string(review.moves.size()),
                decimal(efficiency_of(review), 0, "%"), if_proven(review.optimal()),
                review.optimal() ? decimal(best_efficiency_of(review), 0, "%") : "?",
                if_proven(review.wasted), printable(review.name)});
}

std::string GameTable::line_of(std::span<const std::string> cells) const {
  const std::string figures =
      formatted("{:10} {:5} {:4} {:>6} {:>7} {:>5} {:>6} {:>4} {:>3} {:>4} {:>6}", cells[1], cells[2],
                cells[3], cells[4], cells[5], cells[6], cells[7], cells[8], cells[9], cells[10], cells[11]);
  // The long figures of a large board take their room from the player's name.
  const std::size_t excess = std::min(figures.size() - kFigureColumns, player_width_ - 1);
  std::string line = fitted(cells[0], player_width_ - excess) + ' ' + figures;
  if (file_width_ > 0) line += ' ' + fitted(cells[12], file_width_, true);
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

std::string moves_table(const Review& review) {
  std::vector<TableLine> lines{{"click", "time", "did", "cell", "loss", "better"}};
  for (const PlayedMove& move : review.moves)
    lines.push_back({std::to_string(lines.size()), decimal(move.time, 2), in_words(move.effect),
                     cell_text(move.cell), move.effect == Effect::kMine ? "-" : if_proven(move.loss),
                     move.best ? in_words(move.best->effect) + ' ' + cell_text(move.best->cell) : ""});
  return aligned(lines, ">><<><");
}

std::string summary_tables(const ReviewSummary& summary) {
  std::vector<TableLine> levels{{"level", "", "won", "time", "3BV/s", "eff", "clicks", "min", "wasted"}};
  std::vector<TableLine> months = levels;
  months[0][1] = "month";
  WasteByEffect waste{};
  std::int64_t proven = 0;
  for (const GameGroup& group : summary.groups()) {
    (group.month ? months : levels).push_back(means_of(group, group.month.value_or("mean")));
    if (group.month) continue;
    levels.push_back({"", "best", "", decimal(group.time.least(), 2), decimal(group.speed.most(), 2),
                      decimal(group.efficiency.most(), 0, "%"), "", "", decimal(group.wasted.least(), 1)});
    proven += group.proven;
    for (std::size_t effect = 0; effect < waste.size(); ++effect) {
      waste[effect].clicks += group.waste[effect].clicks;
      waste[effect].wasted += group.waste[effect].wasted;
    }
  }
  constexpr std::string_view kSides = "<<>>>>>>>";
  std::string text = "Won games, by level\n" + aligned(levels, kSides);
  if (months.size() > 1) text += "\nMeans of won games, by month\n" + aligned(months, kSides);
  return formatted("{}\nWaste by kind of click, in {}\n{}", text, counted(proven, "proven game"),
                   waste_table(waste));
}

}  // namespace floodfront::cli
