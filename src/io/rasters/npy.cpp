// NumPy's .npy: a magic string, a version, the length of a Python dict, the dict, and the values.
#include <algorithm>
#include <cstring>
#include <memory>
#include <vector>

#include "base/text.hpp"
#include "io/rasters/cell_values.hpp"
#include "io/rasters/samples.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct ArrayHeader {
  SampleLayout layout;
  bool by_columns = false;
  std::int64_t width = 0;
  StackShape stack;

  [[nodiscard]] std::int64_t rows() const { return stack.height * stack.planes(); }
};

std::string take_dict(Input& input) {
  const int version = input.take(8, "the array's header")[6] & 0xFF;
  if (version < 1 || version > 3)
    throw Error({.file = input.name(), .byte = 6},
                formatted("expected .npy version 1, 2 or 3, found {}", version));
  std::size_t length = 0;
  input.take(version == 1 ? 2 : 4, "the array's header")
      .copy(reinterpret_cast<char*>(&length), sizeof length);
  if (length > 65535)
    throw Error({.file = input.name(), .byte = 8}, "the array's header is past the limit of 65,535 bytes");
  std::string dict(input.take(length, "the rest of the array's header"));
  std::ranges::replace(dict, '"', '\'');
  return dict;
}

// The dict's text from the value of `key` on.
std::string_view value_of(std::string_view dict, std::string_view key, const Place& place) {
  const std::size_t colon = dict.find(':', dict.find(formatted("'{}'", key)));
  if (colon == std::string_view::npos)
    throw Error(place, formatted("expected '{}' in the array's header, found {}", key, in_quotes(dict)));
  return trimmed(dict.substr(colon + 1));
}

void parse_type(std::string_view text, ArrayHeader& header, const Place& place) {
  const std::string_view type = text.substr(0, text.find(','));
  if (type.size() != 5 || type.find_first_of("<>|=") != 1 || type.find_first_of("buif") != 2 ||
      type.find_first_of("1248") != 3)
    throw Error(place, formatted("expected an array of integers, booleans or floats, found the type {}",
                                 printable(type.substr(0, 40))));
  header.layout = {.bits = 8 * (type[3] - '0'), .big_endian = type[1] == '>'};
  if (type[2] == 'i') header.layout.kind = SampleKind::kSigned;
  if (type[2] == 'f') header.layout.kind = SampleKind::kFloat;
}

// The axes are t, z, y and x, or the last two or three of them.
void take_axes(std::vector<std::int64_t> sides, ArrayHeader& header, const std::string& shown,
               const Place& place) {
  if (sides.size() > 2 && sides.back() == 1) sides.pop_back();  // a single band
  while (sides.size() > 4 && sides.front() == 1) sides.erase(sides.begin());
  if (sides.size() < 2 || sides.size() > 4)
    throw Error(place,
                formatted("expected an array with the axes (y, x), (z, y, x) or (t, z, y, x), found the "
                          "shape {}{}",
                          shown, sides.size() > 4 ? "; save one channel" : ""));
  header.stack.is_volume = sides.size() > 2;
  sides.insert(sides.begin(), 4 - sides.size(), 1);
  header.stack.frames = sides[0];
  header.stack.depth = sides[1];
  header.stack.height = sides[2];
  header.width = sides[3];
}

void parse_shape(std::string_view text, bool may_be_stack, ArrayHeader& header, const Place& place) {
  std::string shape(text.substr(0, text.find(')') + 1));
  const std::string shown = printable(shape.substr(0, 80));
  // Python 2 wrote an L after long integers.
  std::ranges::replace_if(shape, [](char byte) { return std::strchr("(),L", byte) != nullptr; }, ' ');
  std::vector<std::int64_t> sides;
  for (const std::string_view side : split_words(shape, shape.size()))
    sides.push_back(integer_between(side, 0, std::numeric_limits<std::int64_t>::max(), "a side", place));
  // In a flat image, axes of length 1, as a single band or time point leaves them, change nothing.
  while (!may_be_stack && sides.size() > 2 && std::ranges::count(sides, 1) > 0)
    sides.erase(std::ranges::find(sides, 1));
  if (!may_be_stack && sides.size() != 2)
    throw Error(place, formatted("expected an array with two dimensions, found {}the shape {}{}",
                                 sides.size() > 2 ? "a stack or a colour image of " : "", shown,
                                 sides.size() > 2 ? kStacksAreForGrow : ""));
  take_axes(std::move(sides), header, shown, place);
  header.stack.check_size(header.width, place);
}

ArrayHeader take_header(Input& input, bool may_be_stack) {
  const std::string dict = take_dict(input);
  const Place place{.file = input.name()};
  ArrayHeader header;
  parse_type(value_of(dict, "descr", place), header, place);
  parse_shape(value_of(dict, "shape", place), may_be_stack, header, place);
  const std::string_view order = value_of(dict, "fortran_order", place);
  header.by_columns = order.starts_with("True");
  if (!header.by_columns && !order.starts_with("False"))
    throw Error(place, formatted("expected True or False for fortran_order, found {}", in_quotes(order)));
  return header;
}

// Fills `part` with column `x` from row `top` on. In a stack the frames, and then the planes, run faster than
// the rows, so the part is picked from the `whole` column.
template <std::int64_t kBytes>
void read_column(const Input& input, const ArrayHeader& header, std::int64_t x, std::int64_t top,
                 std::span<char> part, std::vector<char>& whole) {
  const StackShape& stack = header.stack;
  const bool flat = stack.planes() == 1;
  if (!flat) whole.resize(header.rows() * kBytes);
  const std::span<char> stored = flat ? part : whole;
  const std::int64_t offset = input.offset() + (x * header.rows() + (flat ? top : 0)) * kBytes;
  if (input.read_at(offset, stored) < stored.size()) input.refuse_cut_off("more values");
  if (flat) return;
  for (std::int64_t index = 0; index < std::ssize(part) / kBytes; ++index) {
    const std::int64_t plane = (top + index) / stack.height;
    const std::int64_t y = (top + index) % stack.height;
    const std::int64_t at = (y * stack.depth + plane % stack.depth) * stack.frames + plane / stack.depth;
    std::memcpy(&part[index * kBytes], &whole[at * kBytes], kBytes);
  }
}

// Reads an array that is stored column by column, a band of rows at a time.
template <std::int64_t kBytes>
void read_columns(const Input& input, const ArrayHeader& header, RowDecoder& decoder,
                  const RasterRequest& request) {
  const std::int64_t width = header.width;
  const std::int64_t height = header.rows();
  const std::int64_t band_bytes = std::max(width * height / 4, std::int64_t{1} << 20);
  const std::int64_t band_rows = std::clamp<std::int64_t>(band_bytes / (width * kBytes), 1, height);
  const std::int64_t group = std::min<std::int64_t>(width, 64);  // columns that are turned together
  const auto band = std::make_unique_for_overwrite<char[]>(band_rows * width * kBytes);
  std::vector<char> columns(group * band_rows * kBytes);
  std::vector<char> whole;
  for (std::int64_t top = 0; top < height; top += band_rows) {
    const std::int64_t rows = std::min(band_rows, height - top);
    for (std::int64_t left = 0; left < width; left += group) {
      const std::int64_t count = std::min(group, width - left);
      for (std::int64_t x = 0; x < count; ++x) {
        const std::span<char> column = std::span(columns).subspan(x * rows * kBytes, rows * kBytes);
        read_column<kBytes>(input, header, left + x, top, column, whole);
      }
      const char* from = columns.data();
      char* to = &band[left * kBytes];
      for (std::int64_t y = 0; y < rows; ++y)
        for (std::int64_t x = 0; x < count; ++x)
          std::memcpy(to + (y * width + x) * kBytes, from + (x * rows + y) * kBytes, kBytes);
    }
    for (std::int64_t y = 0; y < rows; ++y) decoder.hand_over(request, &band[y * width * kBytes]);
  }
}

}  // namespace

void read_npy(Input& input, const RasterRequest& request, const Warn& warn) {
  const ArrayHeader header = take_header(input, request.stack != nullptr);
  if (request.stack != nullptr) *request.stack = header.stack;
  constexpr std::int64_t kMostChannels = 4;
  if (header.width <= kMostChannels && std::min(header.stack.depth, header.stack.height) > 2 * kMostChannels)
    warn(Error({.file = input.name()},
               formatted("taking its last axis, of length {}, as x; if it holds channels, save only one",
                         header.width)));
  RowDecoder decoder(input.name(), header.layout, header.width, header.stack);
  const std::int64_t row_bytes = header.layout.row_bytes(header.width);
  const std::string values = header.stack.size_name(header.width) + " values";
  if (header.by_columns) input.make_seekable();
  if (input.size() && *input.size() - input.offset() < row_bytes * header.rows())
    input.refuse_cut_off(values);
  if (header.by_columns) {
    const int bits = header.layout.bits;
    if (bits <= 16) return (bits == 8 ? read_columns<1> : read_columns<2>)(input, header, decoder, request);
    return (bits == 32 ? read_columns<4> : read_columns<8>)(input, header, decoder, request);
  }
  for (std::int64_t y = 0; y < header.rows(); ++y)
    decoder.hand_over(request, input.take(row_bytes, values).data());
}

void write_npy(Output& output, const CellValues& cells, const StackShape& stack) {
  std::string shape;
  for (const std::int64_t side : stack.shape(cells.width, cells.height))
    shape += (shape.empty() ? "" : ", ") + std::to_string(side);
  const char whole_kind = cells.is_signed() ? 'i' : 'u';
  std::string dict = formatted("{{'descr': '{}{}{}', 'fortran_order': False, 'shape': ({}), }}",
                               cells.value_bytes() == 1 ? '|' : '<', cells.is_real() ? 'f' : whole_kind,
                               cells.value_bytes(), shape);
  // The header is padded to 128 bytes, of which the dict has 118 ('v').
  dict.resize(117, ' ');
  output.write({"\x93NUMPY\1\0v\0", 10});
  output.write(dict + '\n');
  output.write(cells.bytes());
}

}  // namespace floodfront
