// What the parts of the module share. The package in ../floodfront checks the user's arguments and
// hands over only C-contiguous, aligned arrays of unsigned integers in the machine's byte order.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "floodfront/expansion.hpp"
#include "gil.hpp"

namespace floodfront::python {

namespace nb = nanobind;

template <class... Constraints>
using Array = nb::ndarray<Constraints..., nb::c_contig, nb::device::cpu>;

/// Cells of 1, 2, 4 or 8 bytes.
using GridArray = Array<nb::ro, nb::ndim<2>>;

/// The rows of a BitGrid.
using PackedRows = Array<const Word, nb::ndim<2>>;

/// Rows of label, x, y and length.
using SourceRows = Array<const std::uint32_t, nb::shape<-1, 4>>;
static_assert(sizeof(Source) == 4 * sizeof(std::uint32_t));

inline std::vector<Source> sources_of(const SourceRows& rows) {
  const auto* const first = reinterpret_cast<const Source*>(rows.data());
  return {first, first + rows.shape(0)};
}

/// Calls `use(Value{})` with the unsigned type that has so many bytes.
template <class Use>
auto with_unsigned(std::size_t bytes, Use use) {
  if (bytes == 1) return use(std::uint8_t{});
  if (bytes == 2) return use(std::uint16_t{});
  if (bytes == 4) return use(std::uint32_t{});
  return use(std::uint64_t{});
}

/// A NumPy array over `values`, which keeps their `memory` alive.
template <class Value>
nb::object share_with_numpy(Value* values, std::initializer_list<std::size_t> shape,
                            std::shared_ptr<void> memory) {
  const nb::capsule owner(new std::shared_ptr<void>(std::move(memory)),
                          [](void* held) noexcept { delete static_cast<std::shared_ptr<void>*>(held); });
  return nb::ndarray<nb::numpy, Value>(values, shape, owner).cast();
}

/// The same over a vector, of which an item may be a struct of several values.
template <class Value, class Item>
nb::object to_numpy(std::vector<Item> items, std::initializer_list<std::size_t> shape) {
  items.reserve(1);  // An empty array needs an address too.
  const auto owned = std::make_shared<std::vector<Item>>(std::move(items));
  return share_with_numpy(reinterpret_cast<Value*>(owned->data()), shape, owned);
}

inline nb::bytes to_bytes(const std::string& text) { return nb::bytes(text.data(), text.size()); }

/// Packs `width` cells of `bytes` each into a row; non-zero is set.
void pack_row(const void* cells, std::size_t bytes, std::size_t width, Word* row);

[[nodiscard]] BitGrid grid_of(const PackedRows& words, std::int64_t width);

/// Grids of one size as booleans, in an array of shape (grids, height, width).
[[nodiscard]] nb::object unpack_grids(std::span<const BitGrid> grids, std::size_t width, std::size_t height);

inline nb::object unpack_grid(const BitGrid& grid) {
  return unpack_grids({&grid, 1}, grid.width(), grid.height())[0];
}

void bind_files(nb::module_& module);
void bind_grids(nb::module_& module);
void bind_minesweeper(nb::module_& module);
void bind_expansion(nb::module_& module);
void bind_growth(nb::module_& module);
void bind_chunks(nb::module_& module);

}  // namespace floodfront::python
