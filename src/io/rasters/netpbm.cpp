// PBM, PGM and PPM, plain (P1 to P3) and raw (P4 to P6).
#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "io/rasters/samples.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

Place here(const Input& input) { return {.file = input.name(), .byte = input.offset()}; }

void skip_comment(Input& input) {
  if (!input.peek(1).starts_with('#')) return;
  while (!input.peek(1).empty() && input.peek(1)[0] != '\n' && input.peek(1)[0] != '\r') input.skip(1);
}

void skip_spaces(Input& input) {
  for (skip_comment(input); !input.peek(1).empty() && is_space(input.peek(1)[0]); skip_comment(input))
    input.skip(1);
}

std::int64_t take_number(Input& input, std::int64_t least, std::int64_t most, std::string_view what) {
  constexpr std::size_t kLongest = 32;
  skip_spaces(input);
  const std::string_view text = input.peek(kLongest).substr(0, kLongest);
  if (text.empty()) input.refuse_cut_off(what);
  const auto end = std::ranges::find_if(text, [](char byte) { return is_space(byte) || byte == '#'; });
  const std::string_view word = text.substr(0, end - text.begin());
  const std::optional<std::int64_t> number = parse_integer(word);
  if (!number || *number < least || *number > most)
    return integer_between(word, least, most, what, here(input));
  // The last number of a file that is cut off would look like a smaller one.
  if (word.size() == text.size() && *number * 10 <= most && *number > 0)
    input.refuse_cut_off("a line end after the last number");
  input.skip(word.size());
  return *number;
}

// In a bitmap 1 is black, so the bits are turned over: white is free. They need no spaces between them.
std::int64_t take_bit(Input& input) {
  skip_spaces(input);
  const std::string_view bit = input.take(1, "a pixel");
  if (bit == "0" || bit == "1") return '1' - bit[0];
  throw Error({.file = input.name(), .byte = input.offset() - 1},
              formatted("expected 0 or 1, found {}", in_quotes(bit)));
}

void read_plain(Input& input, char type, std::int64_t width, std::int64_t height, const TakeRow& take) {
  const std::int64_t white = type == '1' ? 1 : take_number(input, 1, 65535, "a largest value");
  const SampleLayout layout{.bits = 16, .rgb = type == '3'};
  RowDecoder decoder(input.name(), layout, width);
  std::vector<std::uint16_t> row;
  for (std::int64_t y = 0; y < height; ++y, row.clear()) {
    while (std::ssize(row) < width * layout.channels())
      row.push_back(static_cast<std::uint16_t>(type == '1' ? take_bit(input)
                                                           : take_number(input, 0, white, "a pixel")));
    take(decoder.decode(row.data()));
  }
}

void read_raw(Input& input, char type, std::int64_t width, std::int64_t height, const TakeRow& take) {
  SampleLayout layout{.bits = 1, .big_endian = true, .rgb = type == '6'};
  if (type != '4') layout.bits = take_number(input, 1, 65535, "a largest value") > 255 ? 16 : 8;
  const std::int64_t row_bytes = layout.row_bytes(width);
  const std::string pixels = formatted("{}x{} pixels", width, height);

  // One space ends the header. A CRLF there is told from a first pixel of 10 by the file's length.
  skip_comment(input);
  const std::int64_t spare = input.size().value_or(0) - input.offset() - row_bytes * height;
  if (input.size() && spare < 1) input.refuse_cut_off(pixels);
  const bool crlf = input.peek(2).starts_with("\r\n") && (spare > 1 || !input.size());
  input.skip(std::min<std::size_t>(crlf ? 2 : 1, input.peek(1).size()));

  RowDecoder decoder(input.name(), layout, width);
  std::string inverted;
  for (std::int64_t y = 0; y < height; ++y) {
    std::string_view row = input.take(row_bytes, pixels);
    if (type == '4') {
      inverted = row;
      for (char& byte : inverted) byte = static_cast<char>(~byte);
      row = inverted;
    }
    take(decoder.decode(row.data()));
  }
}

}  // namespace

void read_netpbm(Input& input, const TakeRow& take) {
  input.decode_text();
  const std::string_view magic = input.peek(2).substr(0, 2);
  if (magic < "P1" || magic > "P6")
    throw Error(here(input), formatted("expected P1 to P6, found {}", in_quotes(magic)));
  const char type = magic[1];
  input.skip(2);
  constexpr std::int64_t kLargestSide = std::int64_t{1} << 40;
  const std::int64_t width = take_number(input, 0, kLargestSide, "a width");
  const std::int64_t height = take_number(input, 0, kLargestSide, "a height");
  check_filled_size(width, height, {.file = input.name()});
  (type <= '3' ? read_plain : read_raw)(input, type, width, height, take);
  // Any text may follow a plain image, but more pixels would mean that its size is wrong.
  const bool spaced = input.peek(1).empty() || is_space(input.peek(1)[0]);
  skip_spaces(input);
  const std::string_view rest = input.peek(2).substr(0, 2);
  const bool is_text =
      type <= '3' && spaced && rest.find_first_of("0123456789") != 0 && (rest < "P1" || rest > "P6");
  if (!rest.empty() && !is_text)
    throw Error(here(input), formatted("expected the end of the file after {}x{} pixels, found {}", width,
                                       height, input.peek(1)[0] == 'P' ? "a stack of images" : "more"));
}

}  // namespace floodfront
