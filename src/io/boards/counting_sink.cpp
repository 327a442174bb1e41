#include "io/boards/counting_sink.hpp"

#include "base/threads.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::int64_t kMegabyte = std::int64_t{1} << 20;

// One thread's window on a file, with Input's `peek` and `skip`.
class FileWindow {
 public:
  FileWindow(const Input& input, std::int64_t offset) : input_(input), offset_(offset) {}

  std::string_view peek(std::size_t count) {
    if (view_.size() < count && !ended_) fill(std::max(count, kBytes / count * count));
    return view_;
  }

  void skip(std::size_t count) {
    view_.remove_prefix(count);
    offset_ += static_cast<std::int64_t>(count);
  }

  void seek(std::int64_t offset) {
    offset_ = offset;
    view_ = {};
    ended_ = false;
  }

  [[nodiscard]] std::int64_t offset() const { return offset_; }

 private:
  static constexpr std::size_t kBytes = std::size_t{128} << 10;

  void fill(std::size_t count) {
    buffer_.resize(std::max(count, kBytes) + Input::kSlack);
    view_ = {buffer_.data(), input_.read_at(offset_, {buffer_.data(), count})};
    ended_ = view_.size() < count;
  }

  const Input& input_;
  std::int64_t offset_;
  std::vector<char> buffer_;
  std::string_view view_;
  bool ended_ = false;
};

// Lets `move_rows` fill a given space.
struct SpaceFiller {
  RowSpace left;

  [[nodiscard]] RowSpace space(std::int64_t wanted) const { return {left.words, left.stride, wanted}; }
  void add(std::int64_t rows) { left.words += left.stride * rows; }
};

// The clean cases that start in one piece of a file, as far as they follow each other.
struct Piece {
  std::int64_t start = 0;
  std::int64_t end = 0;
  std::int64_t lines = 0;
  std::vector<std::int64_t> clicks{};
};

// Rows have no digits, so in a clean file the first digit after a line feed starts a case.
void find_case(FileWindow& text, std::int64_t limit) {
  while (text.offset() < limit) {
    const std::string_view view = text.peek(2);
    if (view.size() < 2) return;
    const std::size_t feed = std::min(view.find('\n'), view.size() - 1);
    const bool last = feed + 1 == view.size();
    text.skip(last ? feed : feed + 1);
    if (!last && is_digit(view[feed + 1])) return;
  }
}

Piece count_cases(FileWindow& text, std::int64_t limit, ClickCounter& counter) {
  Piece piece{.start = text.offset(), .end = text.offset()};
  for (std::optional<CaseHeader> header = clean_header(text); header && piece.end < limit;) {
    const std::int64_t side = header->side;
    text.skip(header->bytes);
    counter.start(side);
    const std::optional<RowShape> shape = with_ending(text, {.width = side});
    if (!shape || move_rows(text, *shape, side, counter) < side) break;
    header = clean_header(text);
    if (!header) break;  // Only a header after it shows that a case has no row too many.
    piece.clicks.push_back(counter.finish());
    piece.lines += 1 + side;
    piece.end = text.offset();
  }
  return piece;
}

}  // namespace

CountingSink::CountingSink(Input& input, const Execution& execution, Take take)
    : input_(input), execution_(execution), threads_(thread_count(execution)), take_(std::move(take)) {}

RowSpace CountingSink::space(std::int64_t wanted) {
  if (input_.offset() >= next_report_) {
    report_progress(execution_, input_.offset(), input_.size().value_or(0));
    next_report_ = input_.offset() + kMegabyte;
  }
  return counter_.space(wanted);
}

// A bare grid's height is unknown, so a board must prove large before threads are started for it.
std::int64_t CountingSink::take_rows(Input& input, const RowShape& shape, std::int64_t most) {
  std::int64_t rows = 0;
  if (threads_ > 1 && most * shape.line_bytes() > 2 * kMegabyte) {
    const std::int64_t trial = std::min(most, kMegabyte / shape.line_bytes() + 1);
    rows = move_rows(input, shape, trial, *this);
    if (rows < trial) return rows;
    rows += take_strips(shape, most - rows);
  }
  return rows + move_rows(input, shape, most - rows, *this);
}

std::int64_t CountingSink::take_strips(const RowShape& shape, std::int64_t most) {
  most = std::min(most, bytes_left() / shape.line_bytes());
  if (counter_.strip_count(most, {.threads = threads_}) == 1) return 0;
  const auto offset_of = [&](std::int64_t y) { return input_.offset() + y * shape.line_bytes(); };
  const auto report = [&](std::int64_t y, std::int64_t) {
    report_progress(execution_, offset_of(y), *input_.size());
  };
  const std::int64_t rows = counter_.add_strips(most, {threads_, report}, [&](std::int64_t y) {
    return [&, text = FileWindow(input_, offset_of(y))](const RowSpace& space) mutable {
      SpaceFiller filler{space};
      return move_rows(text, shape, space.rows, filler);
    };
  });
  input_.skip(rows * shape.line_bytes());
  return rows;
}

// Cuts the coming bytes into pieces without knowing where cases start. A piece counts only if it starts
// exactly where those before it end.
std::int64_t CountingSink::take_cases(Lines& lines, std::int64_t first, std::int64_t last) {
  const std::int64_t start = input_.offset();
  if (threads_ == 1 || start < next_round_) return 0;
  const std::int64_t case_bytes = bytes_left() / (last - first + 1);
  const std::int64_t piece_bytes = std::max(kMegabyte / 2, 8 * std::min(case_bytes, 4 * kMegabyte));
  const std::int64_t count =
      std::min<std::int64_t>((bytes_left() + piece_bytes - 1) / piece_bytes, 16 * threads_);
  next_round_ = start + std::max<std::int64_t>(count, 1) * piece_bytes;
  if (count < 4 || case_bytes > 4 * kMegabyte) return 0;

  struct alignas(64) Worker {
    FileWindow text;
    ClickCounter counter{};
  };
  std::vector<Worker> workers(std::min<std::int64_t>(threads_, count), Worker{{input_, 0}});
  std::vector<Piece> pieces(count);
  parallel_for(count, threads_, [&](std::int64_t index, int worker) {
    auto& [text, counter] = workers[worker];
    const std::int64_t limit = start + (index + 1) * piece_bytes;
    text.seek(index == 0 ? start : limit - piece_bytes - 1);
    if (index > 0) find_case(text, limit);
    pieces[index] = count_cases(text, limit, counter);
    if (worker == 0) report_progress(execution_, pieces[index].end, *input_.size());
  });

  std::int64_t number = first;
  for (const Piece& piece : pieces) {
    if (piece.start != input_.offset() || std::ssize(piece.clicks) > last - number) continue;
    for (const std::int64_t clicks : piece.clicks) take_({.number = number++, .judge_case = true}, clicks);
    input_.skip(piece.end - piece.start);
    lines.count_skipped(piece.lines);
  }
  return number - first;
}

}  // namespace floodfront
