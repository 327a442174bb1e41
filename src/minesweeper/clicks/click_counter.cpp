#include "minesweeper/clicks/click_counter.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "base/threads.hpp"

namespace floodfront {
namespace {

// Neighbouring bands, and so strips too, have this many rows in common.
constexpr std::int64_t kOverlap = kRowsAbove + kRowsBelow;

// A band's layers fit in the second-level cache, unless its overlap would then be most of it.
constexpr std::size_t kBandWords = 8192;
constexpr std::size_t kLeastBandRows = 3 * kOverlap;

// A smaller strip is done in about the time that a thread takes to start.
constexpr std::int64_t kLeastStripWords = 16384;
constexpr std::int64_t kLeastStripRows = 4 * kOverlap;

void lower_to(std::atomic<std::int64_t>& least, std::int64_t value) {
  for (std::int64_t seen = least; value < seen && !least.compare_exchange_weak(seen, value);) continue;
}

}  // namespace

void ClickCounter::start(std::int64_t width) {
  if (width != width_) {
    width_ = width;
    stride_ = words_for(width + 1);
    most_rows_ = std::max(kBandWords / stride_, kLeastBandRows);
    ready_rows_ = 0;
    for (std::vector<Word>* layer : {&mines_, &cells_, &zeros_, &spare_}) layer->clear();
  }
  rows_ = first_ = 0;
  tally_.local = tally_.edges = 0;
  tally_.started = false;
}

RowSpace ClickCounter::space(std::int64_t wanted) {
  if (rows_ == most_rows_) advance();
  const std::size_t end = std::min(rows_ + static_cast<std::size_t>(wanted), most_rows_);
  if (end > ready_rows_) {
    const std::size_t words = end * stride_ + 2 * margin();
    for (std::vector<Word>* layer : {&mines_, &cells_, &zeros_, &spare_}) {
      if (ready_rows_ > 0) layer->reserve(most_rows_ * stride_ + 2 * margin());
      layer->resize(words);
    }
    std::fill(&cells_[margin() + ready_rows_ * stride_], &cells_[margin() + end * stride_], ~Word{0});
    for (; ready_rows_ < end; ++ready_rows_)
      cells_[margin() + (ready_rows_ + 1) * stride_ - 1] = low_bits(width_ % kWordBits);
  }
  return {&mines_[margin() + rows_ * stride_], stride_, static_cast<std::int64_t>(end - rows_)};
}

void ClickCounter::count(std::size_t end) {
  std::fill_n(&mines_[margin() + rows_ * stride_], stride_ + 1, 0);
  count_band({&mines_[margin()], &cells_[margin()], &zeros_[margin()], &spare_[margin()], stride_, rows_,
              first_, end},
             tally_);
}

// Counts all the rows that do not depend on what is yet to come, and keeps only those that the rest need.
void ClickCounter::advance() {
  count(rows_ - kRowsBelow);
  Word* const mines = &mines_[margin()];
  std::memmove(mines, mines + (rows_ - kOverlap) * stride_, kOverlap * stride_ * sizeof(Word));
  rows_ = kOverlap;
  first_ = kRowsAbove;
}

std::int64_t ClickCounter::finish() {
  if (rows_ == 0) return 0;
  count(rows_);
  return tally_.local + tally_.outlines.holes();
}

// `below` began with the kOverlap rows that this one ends with.
void ClickCounter::append(ClickCounter& below) {
  advance();
  below.advance();
  mines_ = std::move(below.mines_);
  mines_.resize(cells_.size());
  tally_.local += below.tally_.local;
  tally_.outlines.append(tally_.edges, std::move(below.tally_.outlines), below.tally_.edges);
}

std::int64_t ClickCounter::strip_count(std::int64_t rows, const Execution& execution) const {
  const std::int64_t most =
      std::min(rows / kLeastStripRows, rows * static_cast<std::int64_t>(stride_) / kLeastStripWords);
  return most < 2 ? 1 : std::min<std::int64_t>(most, thread_count(execution));
}

std::int64_t ClickCounter::add_strips(std::int64_t rows, const Execution& execution,
                                      const std::function<RowSource(std::int64_t)>& source_from) {
  const std::int64_t strips = strip_count(rows, execution);
  const auto start_of = [&](std::int64_t strip) { return rows * strip / strips; };
  std::vector<ClickCounter> lower(strips - 1);
  std::vector<std::int64_t> reached(strips);
  std::atomic<std::int64_t> done = 0;
  std::atomic<std::int64_t> last_useful = strips;  // What follows a missing row is of no use.

  const auto count_strip = [&](std::int64_t strip, int worker) {
    ClickCounter& counter = strip == 0 ? *this : lower[strip - 1];
    std::int64_t& y = reached[strip];
    if (strip > 0) {
      counter.start(width_);
      counter.first_ = kRowsAbove;
      y = start_of(strip) - kOverlap;
    }
    const RowSource source = source_from(y);
    while (y < start_of(strip + 1) && strip <= last_useful) {
      const RowSpace room = counter.space(start_of(strip + 1) - y);
      const std::int64_t added = source(room);
      counter.add(added);
      y += added;
      done += added;
      if (added < room.rows) return lower_to(last_useful, strip);
      if (worker == 0) report_progress(execution, std::min(done.load(), rows), rows);
    }
  };
  parallel_for(strips, static_cast<int>(strips), [&](std::int64_t strip, int worker) {
    try {
      count_strip(strip, worker);
    } catch (...) {
      last_useful = -1;
      throw;
    }
  });

  std::int64_t added = reached[0];
  for (std::int64_t strip = 1; strip < strips && added == start_of(strip) && reached[strip] > added;
       ++strip) {
    append(lower[strip - 1]);
    added = reached[strip];
  }
  return added;
}

}  // namespace floodfront
