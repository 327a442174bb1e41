#include "io/boards/read_boards.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "io/boards/links/links.hpp"
#include "io/boards/links/list.hpp"
#include "io/boards/links/tatham.hpp"
#include "io/boards/mbf.hpp"
#include "io/boards/replays/replays.hpp"
#include "io/foreign.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

using enum BoardFormat;

/// Every binary format has its layout within this many bytes of the start.
constexpr std::size_t kBinaryHeadBytes = std::size_t{512} << 10;
/// A text must show what it is within this many.
constexpr std::size_t kTextHeadBytes = std::size_t{8} << 10;

struct Format {
  BoardFormat format;
  std::string_view name;
  std::array<std::string_view, 2> extensions;
  Layout (*read_binary)(ByteReader&);
};

constexpr std::array<Format, 9> kFormats{{
    {kText, "text", {}, nullptr},
    {kPttacg, "pttacg", {}, nullptr},
    {kTatham, "tatham", {".sgt"}, nullptr},
    {kMbf, "mbf", {".mbf", ".abf"}, read_binary_mbf},
    {kAvf, "avf", {".avf"}, read_avf},
    {kEvf, "evf", {".evf"}, read_evf},
    {kRmv, "rmv", {".rmv"}, read_rmv},
    {kMvf, "mvf", {".mvf"}, read_mvf},
    {kRawvf, "rawvf", {".rawvf"}, nullptr},
}};

const Format& row_of(BoardFormat format) { return *std::ranges::find(kFormats, format, &Format::format); }

std::optional<BoardFormat> format_by_extension(const std::string& name) {
  const std::string lower = lower_case(name);
  for (const Format& row : kFormats)
    for (const std::string_view extension : row.extensions)
      if (!extension.empty() && lower.ends_with(extension)) return row.format;
  return std::nullopt;
}

std::string_view head_of(Input& input, std::size_t bytes) { return input.peek(bytes).substr(0, bytes); }

/// Text has none but tabs, line ends, a closing Ctrl-Z and the escapes of colour codes.
bool has_control_bytes(std::string_view bytes) {
  return std::ranges::any_of(bytes, [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1A && byte != 0x1B);
  });
}

/// Most binary formats have no magic number, so the test of one is to read it.
bool reads_as(BoardFormat format, Input& input) {
  if (row_of(format).read_binary == nullptr) return false;
  try {
    ByteReader bytes(input.name(), head_of(input, kBinaryHeadBytes));
    const Layout layout = row_of(format).read_binary(bytes);
    // The oldest MVF is MBF and then events. With too few of them it is an MBF file with a wrong count.
    return format != kMvf || std::ssize(bytes.rest()) > 2 * layout.board.mines.cells();
  } catch (const Error&) {
    return false;
  }
}

std::optional<BoardFormat> binary_format(Input& input, std::optional<BoardFormat> named) {
  const std::string_view start = input.peek(kMvfBanner.size());
  if (start.starts_with(kRmvMagic)) return kRmv;
  if (start.starts_with(kMvfBanner)) return kMvf;
  if (named && reads_as(*named, input)) return named;
  for (const BoardFormat format : {kAvf, kEvf, kMvf})
    if (reads_as(format, input)) return format;
  // MBF asks so little of its bytes that the first few of a replay can pass for it.
  if (!named && reads_as(kMbf, input)) return kMbf;
  return std::nullopt;
}

std::optional<BoardFormat> text_format(std::string_view head) {
  if (head.starts_with(kTathamSaveMagic)) return kTatham;
  if (looks_like_rawvf(head)) return kRawvf;
  if (const std::vector<std::string_view> links = find_links(head, 1); !links.empty())
    return looks_like_tatham_id(links[0]) ? kTatham : kPttacg;
  if (starts_with_board_header(head)) return kPttacg;
  if (looks_like_hex_mbf(head)) return kMbf;
  return std::nullopt;
}

/// Somebody may be typing a judge's cases, and waiting for each answer.
bool starts_like_judge_input(std::string_view arrived) {
  const std::size_t digits = arrived.find_first_not_of("0123456789");
  return digits > 0 && digits < 8 && digits < arrived.size() &&
         (arrived[digits] == '\n' || arrived[digits] == '\r') && !has_control_bytes(arrived);
}

Layout read_layout(Input& input, BoardFormat format) {
  if (format == kRawvf) return read_rawvf(input);
  if (format == kTatham) return read_tatham_save(input);
  if (format == kMbf && !reads_as(kMbf, input) && !has_control_bytes(input.peek_text(kTextHeadBytes)))
    return read_hex_mbf(input);
  ByteReader bytes(input.name(), head_of(input, kBinaryHeadBytes));
  return row_of(format).read_binary(bytes);
}

void read_text(Input& input, const BoardTextOptions& options, const TakeBoard& take) {
  read_text_boards(input, options, [&](BoardPosition position, Board board) {
    take({board_name(input, position), std::move(board), position});
  });
}

}  // namespace

std::vector<std::string> board_format_names() {
  std::vector<std::string> names;
  names.reserve(kFormats.size());
  for (const Format& row : kFormats) names.emplace_back(row.name);
  return names;
}

BoardFormat detect_board_format(Input& input) {
  const std::optional<BoardFormat> named = format_by_extension(input.name());
  const bool live = !input.size() && starts_like_judge_input(input.peek(1).substr(0, kTextHeadBytes));
  const std::string head(live ? input.peek(1).substr(0, kTextHeadBytes) : head_of(input, kTextHeadBytes));
  if (has_control_bytes(head)) {
    if (const std::optional<BoardFormat> format = binary_format(input, named)) return *format;
    if (const std::optional<std::string_view> foreign = named ? std::nullopt : foreign_format_of(input))
      throw Error({.file = input.name()}, formatted("expected a board or a replay, found {}", *foreign));
  }

  const std::string text = input.peek_text(head.size());
  const bool binary_by_name = named && row_of(*named).read_binary != nullptr;
  if (binary_by_name && has_control_bytes(text)) return *named;
  if (const std::optional<BoardFormat> format = text_format(text)) return *format;
  if (named) return *named;
  // A stray control character further down is left to the text reader, which can give its line.
  if (has_control_bytes(text.substr(0, text.find_first_of("\r\n", text.find_first_not_of("\r\n")))))
    throw Error(
        {.file = input.name()},
        "expected a board or a replay, found binary data in no known format; if it is one that is cut "
        "off or damaged, name its format to learn where");
  return kText;
}

bool is_board_link(std::string_view text) { return !find_links(text, 1).empty(); }

void read_boards(Input& input, BoardFormat format, const BoardReadOptions& options, const TakeBoard& take) {
  if (format == kText) return read_text(input, options.text, take);
  if (format == kPttacg ||
      (format == kTatham && !input.peek_text(kTextHeadBytes).starts_with(kTathamSaveMagic)))
    return read_board_list(input, options, take);
  Layout layout = read_layout(input, format);
  take({.name = input.name(), .board = std::move(layout.board), .recorded_3bv = layout.recorded_3bv});
}

}  // namespace floodfront
