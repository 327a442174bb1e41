// Grids with no header: `*`, `x`, `X` or `M` for mines and dots or digits for safe cells, or only 0 and 1.
#include <algorithm>

#include "base/text.hpp"
#include "io/boards/readers.hpp"
#include "io/text/rows.hpp"
#include "io/text/titles.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr bool is_mine_symbol(char cell) { return cell == '*' || cell == 'x' || cell == 'X' || cell == 'M'; }

// One board. What a row's digits mean depends on the row below, so a row with digits is held until then.
class BoardGrid {
 public:
  BoardGrid(Lines& lines, RowReader& rows, RowSink& sink) : lines_(lines), rows_(rows), sink_(sink) {
    rows.start();
  }

  void take_row(std::string_view line) {
    if (rows_.height() == 0 && looks_like_words(line))
      refuse_words(lines_, line, "a board", [](Input& below) {
        count_clicks(below, recognise(below, Role::kBoards), {.execution = {.threads = 1}},
                     [](BoardPosition, std::int64_t) {});
      });
    const TextRow& row = rows_.split_characters_or_fields(line);
    note_symbols(row.cells);
    if (!has_safe_cell()) note_blanks(line, row);
    if (rows_.height() > 0 && std::ssize(row.cells) != rows_.width()) refuse_blank_cells();
    rows_.count_row();
    if (rows_.height() == 1) sink_.start(rows_.width());
    release_held(row.cells);
    const bool unchecked =
        mine_ != '1' && std::ranges::any_of(row.cells, [this](char cell) { return is_checked(cell); });
    unchecked ? static_cast<void>(held_ = row) : add_row(row.cells);
  }

  void take_clean_rows() {
    if (held_ || !has_safe_cell()) return;
    const char safe = mine_ == '1' || zero_fault_ ? '0' : '.';
    const std::int64_t most = std::min(kMaxSide, kMaxCells / rows_.width()) - rows_.height();
    rows_.take_clean_rows({.clear = safe, .set = mine_ != 0 ? mine_ : safe}, most, sink_);
  }

  void finish() {
    refuse_blank_cells();
    release_held({});
  }

  /// Whether the board has numbers around its mines, and no other safe cell.
  [[nodiscard]] bool lacks_zeros() const { return is_numbered() && !seen_['0'] && !seen_['.']; }

 private:
  [[nodiscard]] bool has_seen(std::string_view symbols) const {
    return std::ranges::any_of(symbols, [this](char symbol) { return seen_[symbol]; });
  }
  [[nodiscard]] bool is_numbered() const {
    return is_mine_symbol(mine_) ? has_seen("12345678") : has_seen("2345678");
  }
  [[nodiscard]] bool has_safe_cell() const { return has_seen("0.") || is_numbered(); }

  // Once a 0 has stood beside a mine, it is taken to mean no more than a safe cell.
  [[nodiscard]] bool is_checked(char cell) const { return is_digit(cell) && (cell != '0' || !zero_fault_); }

  void note_symbols(std::string_view cells) {
    for (std::size_t x = 0; x < cells.size(); ++x) {
      const char cell = cells[x];
      if (mine_ == '1' && cell != '0' && cell != '1') rows_.refuse_cell(x, "0 or 1, as in the rows above");
      if (is_mine_symbol(cell)) {
        if (mine_ != 0 && cell != mine_)
          rows_.refuse_cell(x, formatted("'{}' for every mine of a board", mine_));
        mine_ = cell;
      } else if (cell != '.' && (cell < '0' || cell > '8')) {
        rows_.refuse_cell(x, "a mine ('*', 'x' or 'M') or a safe cell ('.' or 0 to 8)");
      }
      seen_[static_cast<unsigned char>(cell)] = true;
    }
  }

  // Where the safe cells were left blank, the mines alone could pass for a smaller board. So the mines of a
  // board without safe cells must stand below each other, with no empty field after them.
  void note_blanks(std::string_view line, const TextRow& row) {
    if (rows_.height() == 0) first_columns_ = row.columns;
    const auto has_gaps = [](const std::vector<std::int64_t>& columns) {
      return !columns.empty() && columns.back() > std::ssize(columns);
    };
    const bool shifted = row.columns != first_columns_ && (has_gaps(row.columns) || has_gaps(first_columns_));
    if (!blank_cells_ && (shifted || ends_in_empty_field(line))) blank_cells_ = rows_.place_of(row, 0);
  }

  void refuse_blank_cells() const {
    if (blank_cells_ && !has_safe_cell())
      throw Error(*blank_cells_, "expected '.' or a digit for each safe cell, found only mines and blanks");
  }

  void release_held(std::string_view below) {
    // A 1 with no mine in its own row or the two beside it can only be a mine itself.
    if (held_ && mine_ == 0 && !has_seen(".2345678") && held_->cells.find('1') != std::string::npos)
      mine_ = '1';
    if (held_ && mine_ != '1') check_digits(*held_, below);
    if (zero_fault_ && is_numbered()) throw Error(*zero_fault_);
    if (held_) add_row(held_->cells);
    held_.reset();
  }

  void check_digits(const TextRow& row, std::string_view below) {
    const bool first_row = rows_.height() == (below.empty() ? 1 : 2);
    const Word* const above = first_row ? nullptr : sink_.last_row();
    const auto mines_in_column = [&](std::size_t x) {
      if (x >= row.cells.size()) return 0;
      return int{above != nullptr && (above[x / kWordBits] >> x % kWordBits & 1) != 0} +
             int{row.cells[x] == mine_} + int{!below.empty() && below[x] == mine_};
    };
    for (std::size_t x = 0; x < row.cells.size(); ++x) {
      if (!is_checked(row.cells[x])) continue;
      const int mines = (x > 0 ? mines_in_column(x - 1) : 0) + mines_in_column(x) + mines_in_column(x + 1);
      if (row.cells[x] == '0' + mines) continue;
      const bool counts_up = first_row && (row.cells.starts_with("012") || row.cells.starts_with("123"));
      const Error fault(
          rows_.place_of(row, x),
          formatted("expected {}, the number of mines around this cell, found {}{}", mines, row.cells[x],
                    counts_up ? "; if this row numbers the columns, remove it" : ""));
      if (row.cells[x] != '0') throw Error(zero_fault_.value_or(fault));
      zero_fault_ = fault;
    }
  }

  void add_row(std::string_view cells) {
    std::vector<std::uint8_t> mines(cells.size());
    std::ranges::transform(cells, mines.begin(), [mine = mine_](char cell) { return cell == mine; });
    sink_.add_row(mines);
  }

  Lines& lines_;
  RowReader& rows_;
  RowSink& sink_;
  std::array<bool, 256> seen_{};  // the symbols so far
  char mine_ = 0;                 // until one is known
  std::optional<TextRow> held_;
  std::optional<Error> zero_fault_;  // the first 0 beside a mine, which is no fault unless `is_numbered`
  std::vector<std::int64_t> first_columns_;
  std::optional<Place> blank_cells_;
};

// The blank lines that follow every row: the fewest between two of the first rows.
std::int64_t row_spacing(Input& input, std::size_t line_bytes) {
  Input ahead = input.text_ahead(4 * line_bytes + (std::size_t{256} << 10));
  Lines lines(ahead);
  std::optional<std::int64_t> least;
  for (std::int64_t last_row = 0; least != 0; last_row = lines.number()) {
    const std::optional<std::string_view> line = next_row(lines);
    if (!line || is_answer(*line)) break;
    least = std::min(least.value_or(kNoLimit), lines.number() - last_row - 1);
  }
  return least.value_or(0);
}

// Several numbers are a row only if each is one cell, spaced as the next row is.
void refuse_size_line(Input& input) {
  Input ahead = input.text_ahead(4096);
  Lines lines(ahead);
  const std::string first(lines.next_filled().value_or(""));
  const std::vector<std::string_view> words = split_words(first, first.size());
  const std::int64_t line = lines.number();
  if (words.size() < 2 || !std::ranges::all_of(words, all_digits)) return;
  if (without_blanks(first).size() != words.size() ||
      split_words(lines.next_filled().value_or(""), 2).size() == 1)
    throw Error(
        {.file = input.name(), .line = line, .column = 1},
        formatted(
            "expected a number of cases or a row of cells, found {}; a grid needs no line with its size",
            in_quotes(trimmed(first))));
}

}  // namespace

void read_bare_grids(Input& input, const ReadOptions& options, RowSink& sink, const FinishBoard& finish) {
  Lines lines(input);
  RowReader rows(lines, options.execution);
  refuse_size_line(input);
  bool padded = false;
  std::optional<std::string_view> line = next_row(lines, &padded);
  if (!line) lines.refuse_end("a board");
  std::optional<std::int64_t> spacing;

  for (std::int64_t number = 1; line && (number == 1 || !is_answer(*line)); ++number) {
    // A spreadsheet's user may as well have left a row empty within one board.
    if (number == 2 && line->find_first_of(",;") != std::string_view::npos)
      options.warn(Error({.file = input.name(), .line = lines.number()},
                         "starting a new board, since the row above is empty"));
    BoardGrid grid(lines, rows, sink);
    const std::int64_t first_row = lines.number();
    for (std::int64_t blanks = 0; line && (rows.height() == 0 || (blanks <= spacing && !is_answer(*line)));) {
      if (rows.height() > 0 && blanks == 0 && spacing > 0)
        throw Error(lines.place_of(*line), "expected a blank line, as after every row so far, found a row");
      grid.take_row(*line);
      if (!spacing) spacing = row_spacing(input, line->size());
      if (spacing == 0) grid.take_clean_rows();
      const std::int64_t last_row = lines.number();
      line = next_row(lines, &padded);
      blanks = lines.number() - last_row - 1;
    }
    grid.finish();
    finish({.number = number});
    if (padded && grid.lacks_zeros())
      options.warn(
          Error({.file = input.name(), .line = first_row},
                "leaving out the empty fields around this board; if they are its zeros, write them"));
  }
  if (line) lines.put_back();
  skip_answers(lines, "", options.warn);
}

}  // namespace floodfront
