// Grids with no header: `*`, `x`, `X` or `M` for mines and dots or digits for safe cells, or only 0 and 1.
#include <limits>

#include "base/text.hpp"
#include "io/boards/readers.hpp"
#include "io/boards/sheet_rows.hpp"
#include "io/text/csv.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr bool is_mine_symbol(char cell) { return cell == '*' || cell == 'x' || cell == 'X' || cell == 'M'; }

// Such as a title, a comment or a table's headings, as opposed to a row with a slip in it.
bool looks_like_words(std::string_view line) {
  const auto is_letter = [](char byte) {
    return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z' && !is_mine_symbol(byte)) || (byte & 0xC0) == 0xC0;
  };
  const bool exponents = line.find_first_not_of("0123456789.eE+ \t,;") == std::string_view::npos;
  return !exponents && std::ranges::count_if(line, is_letter) > 1 &&
         line.find("..") == std::string_view::npos && line.find('*') == std::string_view::npos;
}

struct Row {
  std::string line{};  // with its cells where they were written, for the place of a fault
  std::int64_t number = 0;
  std::string cells{};
  char highest_digit = 0;  // or 0 if it has none
};

// One board. What a row's digits mean depends on the row below, so a row with digits is held until then.
class GridReader {
 public:
  GridReader(Lines& lines, BoardSink& sink) : lines_(lines), sink_(sink) {}

  void take_row(std::string_view line) {
    if (height_ == 0 && looks_like_words(line))
      throw Error(
          lines_.place_of(trimmed(line)),
          formatted("expected a board, found {}; remove any title or heading", in_quotes(trimmed(line))));
    Row row{.line = without_separators(lines_, line), .number = lines_.number()};
    row.cells = cells_of(row.line);
    check_symbols(row);
    blank_cells_.see(lines_, line, row.cells, mine_ != 0 ? mine_ : '1');
    if (height_ == 0) width_ = std::ssize(row.cells);
    if (std::ssize(row.cells) != width_) blank_cells_.refuse_if_seen();
    check_row_width(lines_, row.line, row.cells, width_);
    check_grid_size(width_, height_ + 1, place_of(row, 0));
    if (height_++ == 0) sink_.start(width_);

    release_held(row.cells);
    if (row.highest_digit == 0 || binary_ || (row.highest_digit == '0' && zero_fault_)) {
      add_row(row.cells, mine_, sink_);
    } else {
      held_ = std::move(row);
    }
  }

  void take_clean_rows() {
    if (held_ || blank_cells_.watching()) return;
    const char safe = binary_ || zero_fault_ ? '0' : '.';
    const std::int64_t most = std::min(kMaxSide, kMaxCells / width_) - height_;
    const RowShape shape{.width = width_, .safe = safe, .mine = mine_ != 0 ? mine_ : safe};
    height_ += floodfront::take_clean_rows(lines_, shape, most, sink_);
  }

  void finish(BoardPosition position) {
    blank_cells_.refuse_if_seen();
    release_held({});
    sink_.finish(position);
  }

  /// Whether the board has numbers around its mines, and no other safe cell.
  [[nodiscard]] bool lacks_zeros() const { return numbered_ && !binary_ && !has_zeros_; }

 private:
  void check_symbols(Row& row) {
    for (std::size_t x = 0; x < row.cells.size(); ++x) {
      const char cell = row.cells[x];
      if (cell == '0' || cell == '1') {
        row.highest_digit = std::max(row.highest_digit, cell);
        continue;
      }
      if (binary_) refuse_cell(row, x, "0 or 1, as in the rows above");
      only_bits_ = false;
      if (cell == '.') continue;
      if (cell >= '2' && cell <= '8') {
        row.highest_digit = std::max(row.highest_digit, cell);
      } else if (!is_mine_symbol(cell)) {
        refuse_cell(row, x, "a mine ('*', 'x' or 'M') or a safe cell ('.' or 0 to 8)");
      } else if (mine_ != 0 && cell != mine_) {
        refuse_cell(row, x, formatted("'{}' for every mine of a board", mine_));
      } else {
        mine_ = cell;
      }
    }
    numbered_ = numbered_ || row.highest_digit > '0';
    has_zeros_ = has_zeros_ || row.cells.find_first_of("0.") != std::string::npos;
  }

  void release_held(std::string_view below) {
    // A 1 with no mine in its own row or the two beside it can only be a mine itself.
    if (held_ && only_bits_ && held_->highest_digit == '1') {
      binary_ = true;
      mine_ = '1';
    }
    if (held_ && !binary_) check_digits(*held_, below);
    if (numbered_ && zero_fault_) throw Error(*zero_fault_);
    if (held_) add_row(held_->cells, mine_, sink_);
    held_.reset();
  }

  void check_digits(const Row& row, std::string_view below) {
    const bool first_row = height_ == (below.empty() ? 1 : 2);
    const Word* const above = first_row ? nullptr : sink_.last_row();
    const auto mines_in_column = [&](std::size_t x) {
      if (x >= row.cells.size()) return 0;
      return int{above != nullptr && (above[x / kWordBits] >> x % kWordBits & 1) != 0} +
             int{row.cells[x] == mine_} + int{!below.empty() && below[x] == mine_};
    };
    for (std::size_t x = 0; x < row.cells.size(); ++x) {
      if (!is_digit(row.cells[x]) || (row.cells[x] == '0' && zero_fault_)) continue;
      const int mines = (x > 0 ? mines_in_column(x - 1) : 0) + mines_in_column(x) + mines_in_column(x + 1);
      if (row.cells[x] == '0' + mines) continue;
      const bool counts_up = first_row && (row.cells.starts_with("012") || row.cells.starts_with("123"));
      const Error fault(
          place_of(row, x),
          formatted("expected {}, the number of mines around this cell, found {}{}", mines, row.cells[x],
                    counts_up ? "; if this row numbers the columns, remove it" : ""));
      if (row.cells[x] != '0') throw Error(zero_fault_.value_or(fault));
      zero_fault_ = fault;
    }
  }

  [[nodiscard]] Place place_of(const Row& row, std::size_t x) const {
    return {.file = lines_.input().name(), .line = row.number, .column = column_of_cell(row.line, x)};
  }

  [[noreturn]] void refuse_cell(const Row& row, std::size_t x, std::string_view expected) const {
    const std::string_view rest = std::string_view(row.cells).substr(x);
    throw Error(place_of(row, x), formatted("expected {}, found {}", expected, quoted_character(rest)));
  }

  Lines& lines_;
  BoardSink& sink_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;  // with the held row
  char mine_ = 0;            // until the first is seen
  bool only_bits_ = true;    // nothing but 0 and 1 so far
  bool binary_ = false;      // 1 is known to mean a mine
  bool numbered_ = false;    // there is a digit above 0
  bool has_zeros_ = false;   // written as 0 or as a dot
  BlankCellWatch blank_cells_;
  std::optional<Row> held_;
  std::optional<Error> zero_fault_;  // the first 0 beside a mine, which is no fault unless `numbered_`
};

// The blank lines after each row, judged just after the first: the fewest between two of the coming rows.
std::int64_t row_spacing(Input& input, std::size_t line_bytes) {
  constexpr std::int64_t kUnknown = std::numeric_limits<std::int64_t>::max();
  constexpr std::size_t kFarAhead = std::size_t{256} << 10;
  std::int64_t least = kUnknown;
  for (const std::size_t bytes : {line_bytes + 64, 4 * line_bytes + kFarAhead}) {
    std::int64_t blanks = 0;
    for (const std::string& line : lines_ahead(input, bytes)) {
      if (is_answer(line)) break;
      const bool empty = is_empty_row(line);
      if (!empty) least = std::min(least, blanks);
      blanks = empty ? blanks + 1 : 0;
    }
    if (least == 0) break;
  }
  return least == kUnknown ? 0 : least;
}

}  // namespace

void read_bare_grids(Lines& lines, const Warn& warn, BoardSink& sink) {
  bool padded = false;
  std::optional<std::string_view> line = next_filled_row(lines, padded);
  if (!line) throw Error(lines.end_place(), "expected a board, found the end of the input");
  std::optional<std::int64_t> spacing;

  for (std::int64_t number = 1;; ++number) {
    GridReader grid(lines, sink);
    const std::int64_t first_row = lines.number();
    std::int64_t blanks = 0;
    bool ended = false;
    do {
      grid.take_row(*line);
      if (!spacing) spacing = row_spacing(lines.input(), line->size());
      if (spacing == 0) grid.take_clean_rows();
      const std::int64_t last_row = lines.number();
      line = next_filled_row(lines, padded);
      blanks = lines.number() - last_row - 1;
      ended = !line || is_answer(*line);
      if (!ended && blanks == 0 && spacing > 0)
        throw Error(lines.place_of(*line), "expected a blank line, as after every row so far, found a row");
    } while (!ended && blanks <= spacing);

    grid.finish({.number = number});
    if (warn && padded && grid.lacks_zeros())
      warn(Error({.file = lines.input().name(), .line = first_row},
                 "leaving out the empty fields around this board; if they are its zeros, write them"));
    if (ended) break;
    // A spreadsheet's user may as well have left a row empty within one board.
    if (warn && number == 1 && line->find_first_of(",;") != std::string_view::npos)
      warn(Error({.file = lines.input().name(), .line = lines.number()},
                 "starting a new board, since the row above is empty"));
  }
  if (line) skip_answers(lines, *line, warn);
}

}  // namespace floodfront
