// Drawing one board in each vector lane. Compiled once for each instruction set.
//
// Every cell is marked with the same chance, and then marks are added or removed at uniformly chosen
// cells until their number is right. No step tells one cell from another, so all sets of that size
// are equally likely.
//
// The strings of the lanes are interleaved: piece i of a lane is at `strings[i * lanes + lane]`.
#if defined(FLOODFRONT_SAMPLING_DRAW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_SAMPLING_DRAW_INL
#undef FLOODFRONT_SAMPLING_DRAW_INL
#else
#define FLOODFRONT_SAMPLING_DRAW_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "base/bits.hpp"
#include "minesweeper/sampling/recipe.hpp"
#include "minesweeper/sampling/stream-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

template <class D>
using PerLane = std::array<Piece, hn::MaxLanes(D())>;

template <class D>
HWY_INLINE PerLane<D> lanes_of(D tag, hn::Vec<D> vector) {
  PerLane<D> lanes;
  hn::StoreU(vector, tag, lanes.data());
  return lanes;
}

template <class D>
HWY_INLINE Stream<hn::Vec<D>> start_streams(D tag, const Recipe& recipe, std::uint64_t first) {
  const auto first_low = hn::Set(tag, static_cast<Piece>(first));
  const auto low = first_low + hn::Iota(tag, 0);
  const auto carry = hn::IfThenElseZero(hn::Lt(low, first_low), hn::Set(tag, 1));
  const auto high = hn::Set(tag, static_cast<Piece>(first >> kPieceBits)) + carry;
  return encrypt(tag, {low, high, hn::Set(tag, recipe.label[0]), hn::Set(tag, recipe.label[1])}, recipe.key);
}

/// The bits of piece `index` that are candidates, for a piece that has some.
HWY_INLINE Piece candidates_in(const Recipe& recipe, std::size_t index) {
  return static_cast<Piece>(low_bits(static_cast<std::int64_t>(recipe.candidates - index * kPieceBits)));
}

/// Marks each candidate with the recipe's chance, and returns the number of marks. AND with a random
/// piece turns a chance p into p / 2, and OR into (1 + p) / 2: each puts one binary digit in front.
template <class D>
HWY_INLINE hn::Vec<D> scatter_marks(D tag, const Recipe& recipe, Stream<hn::Vec<D>>& streams,
                                    Piece* strings) {
  const auto one = hn::Set(tag, 1);
  const std::uint32_t chance = recipe.chance;
  auto count = hn::Zero(tag);
  for (std::size_t index = 0; index * kPieceBits < recipe.candidates; ++index) {
    auto marks = hn::Zero(tag);
    for (int digit = std::countr_zero(chance); digit < kChanceDigits; ++digit) {
      const auto random = streams.next(one);
      marks = (chance >> digit & 1) != 0 ? marks | random : marks & random;
    }
    marks = marks & hn::Set(tag, candidates_in(recipe, index));
    hn::StoreU(marks, tag, strings + index * hn::Lanes(tag));
    count = count + hn::PopulationCount(marks);
  }
  return count;
}

/// Picks candidates uniformly and sets them to `kMark`, until `changes` of them have changed.
template <bool kMark, std::size_t kStride>
HWY_INLINE void correct_marks(Stream<Piece> stream, std::uint32_t candidates, std::uint32_t surplus,
                              std::uint32_t changes, Piece* string) {
  while (changes > 0) {
    // Lemire's method: without the lowest 2^32 mod n remainders, every cell has as many draws.
    const std::uint64_t product = std::uint64_t{stream.next(1)} * candidates;
    if (HWY_UNLIKELY(static_cast<Piece>(product) < surplus)) continue;
    const auto cell = static_cast<std::uint32_t>(product >> kPieceBits);
    Piece& piece = string[cell / kPieceBits * kStride];
    const Piece bit = Piece{1} << cell % kPieceBits;
    const Piece changed = kMark ? piece | bit : piece & ~bit;
    changes -= changed != piece ? 1 : 0;
    piece = changed;
  }
}

/// Turns marks on candidates into mines on the board's cells.
template <class D>
HWY_INLINE void lay_mines(D tag, const Recipe& recipe, Piece* strings) {
  const std::size_t lanes = hn::Lanes(tag);
  for (std::size_t index = 0; recipe.marks_are_safe && index * kPieceBits < recipe.candidates; ++index) {
    Piece* piece = strings + index * lanes;
    hn::StoreU(hn::LoadU(tag, piece) ^ hn::Set(tag, candidates_in(recipe, index)), tag, piece);
  }
  for (const Recipe::Move move : recipe.moves) {
    Piece* from = strings + move.from / kPieceBits * lanes;
    Piece* to = strings + move.to / kPieceBits * lanes;
    const auto from_bit = hn::Set(tag, Piece{1} << move.from % kPieceBits);
    const auto to_bit = hn::Set(tag, Piece{1} << move.to % kPieceBits);
    const auto mined = hn::TestBit(hn::LoadU(tag, from), from_bit);
    hn::StoreU(hn::AndNot(from_bit, hn::LoadU(tag, from)), tag, from);
    hn::StoreU(hn::LoadU(tag, to) | hn::IfThenElseZero(mined, to_bit), tag, to);
  }
}

/// Draws boards `first`, `first + 1`, ... into `recipe.pieces()` pieces for each lane.
template <class D>
HWY_NOINLINE void draw_strings(D tag, const Recipe& recipe, std::uint64_t first, Piece* strings) {
  constexpr std::size_t kLanes = hn::MaxLanes(D());
  for (std::size_t index = recipe.candidates / kPieceBits; index < recipe.pieces(); ++index)
    hn::StoreU(hn::Zero(tag), tag, strings + index * kLanes);
  if (recipe.candidates == 0) return;

  Stream<hn::Vec<D>> streams = start_streams(tag, recipe, first);
  const PerLane<D> marks = lanes_of(tag, scatter_marks(tag, recipe, streams, strings));

  // The lanes need different numbers of corrections, at different places, so each goes on alone.
  const Stream<PerLane<D>> states{lanes_of(tag, streams.a), lanes_of(tag, streams.b),
                                  lanes_of(tag, streams.c), lanes_of(tag, streams.counter)};
  const std::uint32_t surplus = (0 - recipe.candidates) % recipe.candidates;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    const Stream<Piece> stream{states.a[lane], states.b[lane], states.c[lane], states.counter[lane]};
    if (marks[lane] <= recipe.marks) {
      correct_marks<true, kLanes>(stream, recipe.candidates, surplus, recipe.marks - marks[lane],
                                  strings + lane);
    } else {
      correct_marks<false, kLanes>(stream, recipe.candidates, surplus, marks[lane] - recipe.marks,
                                   strings + lane);
    }
  }
  lay_mines(tag, recipe, strings);
}

/// The 32 cells from `cell` on, in each lane.
template <class D>
HWY_INLINE hn::Vec<D> cells_from(D tag, const Piece* strings, std::size_t cell) {
  const Piece* piece = strings + cell / kPieceBits * hn::Lanes(tag);
  const auto offset = static_cast<int>(cell % kPieceBits);
  // The second piece moves in two steps because a shift by 32 is not defined.
  return hn::ShiftRightSame(hn::LoadU(tag, piece), offset) |
         hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(tag, piece + hn::Lanes(tag))), kPieceBits - 1 - offset);
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
