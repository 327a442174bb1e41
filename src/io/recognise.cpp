#include "io/recognise.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/boards/links/links.hpp"
#include "io/boards/links/tatham.hpp"
#include "io/boards/mbf.hpp"
#include "io/boards/read_boards.hpp"
#include "io/boards/readers.hpp"
#include "io/text/csv.hpp"
#include "io/text/numbers.hpp"
#include "io/text/titles.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

using namespace std::string_view_literals;
using enum Format;

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kHeadBytes = std::size_t{8} << 10;
constexpr std::size_t kLongHeadBytes = std::size_t{1} << 20;

/// Text has none but tabs, line ends, a closing Ctrl-Z and the escapes of colour codes.
std::int64_t control_bytes_in(std::string_view bytes) {
  return std::ranges::count_if(bytes, [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1A && byte != 0x1B);
  });
}

/// The start of an input, as the rules see it.
struct Head {
  explicit Head(Input& whole) : input(whole) {
    // Somebody may be typing a judge's input and waiting for each answer, so a pipe that starts with a line
    // of numbers is not waited for past its third line.
    const std::string_view arrived = input.size() ? "" : input.peek(1);
    const bool typed =
        arrived.find('\n') != kNowhere && arrived.find_first_not_of("0123456789 ") == arrived.find('\n');
    for (std::size_t size = typed ? 64 : kHeadBytes; !look_at(size) && size < kLongHeadBytes;) size *= 2;
  }

  /// Whether that many bytes show enough of the first three lines.
  bool look_at(std::size_t size) {
    bytes = input.peek(size).substr(0, std::max(size, kHeadBytes));
    Input ahead = input.text_ahead(bytes.size());
    text = ahead.peek(2 * size + 2 * kHeadBytes);
    Lines reader(ahead);
    for (std::string& line : lines) line = trimmed(next_row(reader).value_or(""));
    return bytes.size() < size || lines[2].size() > 32 || reader.next().has_value();
  }

  /// A stray control character further down is left to a reader, which can give its line.
  [[nodiscard]] bool is_binary() const {
    return control_bytes_in(lines[0]) > 0 || control_bytes_in(text) > 16;
  }

  Input& input;
  std::string bytes;
  std::string text;                  ///< the same as UTF-8
  std::array<std::string, 3> lines;  ///< the first that are no empty rows; the last may be cut off
};

/// Most binary formats of boards have no magic number, so the test of one is to read it.
bool reads_as(Format format, Head& head) {
  try {
    ByteReader bytes(head.input);
    const Layout layout = read_binary_board(bytes, format);
    // The oldest MVF is MBF and then events. With too few of them it is an MBF file with a wrong count.
    return format != kMvf || std::ssize(bytes.rest()) > 2 * layout.board.mines.cells();
  } catch (const Error&) {
    return false;
  }
}

bool is_number(std::string_view word) {
  return all_digits(word.substr(word.find_first_of("+-") == 0 ? 1 : 0));
}

/// How many numbers `line` has, or 0 if it has anything else.
std::int64_t numbers_on(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line, 16);
  return std::ranges::all_of(words, is_number) ? std::ssize(words) : 0;
}

/// `N M P` over P numbers. With three players, three rows of a grid can look the same.
bool is_judge_game(const Head& head, bool may_be_grid) {
  const auto& [first, second, third] = head.lines;
  const std::int64_t speeds = numbers_on(second);
  return numbers_on(first) == 3 && first.find('-') == kNowhere && speeds > 0 &&
         parse_integer(split_words(first, 3)[2]) == speeds &&
         !(may_be_grid && speeds == 3 && split_words(third, 2).size() != 1);
}

/// A lone number, unless it is the first row of a grid with digits.
bool is_judge_cases(const Head& head) {
  const auto& [first, second, third] = head.lines;
  const auto is_count = [](std::string_view line) {
    return is_number(line) && !line.starts_with('0') && line.size() <= 18;
  };
  // Saved as a table, which its reader says. No grid starts so: the first number has no mine beside it.
  if (const std::string bare = without_table_marks(first); bare != first)
    return is_count(trimmed(bare)) && is_count(trimmed(without_table_marks(second))) &&
           third.find_first_of(".*") != kNowhere;
  if (!is_number(first)) return false;
  if (first.size() == 1 || !all_digits(first)) return true;
  if (third.empty()) return is_count(first) && (second.empty() || is_count(second));
  // No case has digits in its rows, or rows as short as the number that gives its size.
  const auto as_wide = [&](const std::string& line) { return without_blanks(line).size() == first.size(); };
  if (all_digits(third)) return false;
  if (!is_count(second)) return is_count(first) && !as_wide(second);
  return !as_wide(second) || (is_count(first) && !as_wide(third));
}

Format text_of_boards(const Head& head) {
  return is_judge_game(head, false) ? kJudgeGame : is_judge_cases(head) ? kJudgeCases : kBoardGrids;
}

/// The format that one of kBoardFormatNames, or an extension, stands for.
std::optional<Format> format_called(std::string_view name, Head& head) {
  if (name == "tatham" || name == "sgt")
    return head.text.starts_with(kTathamSaveMagic) ? kTathamSave : kLinks;
  if (name == "mbf" || name == "abf")
    return control_bytes_in(head.text) > 0 || reads_as(kMbf, head) ? kMbf : kHexMbf;
  constexpr std::array<std::pair<std::string_view, Format>, 6> kReplays{
      {{"avf", kAvf}, {"evf", kEvf}, {"rmv", kRmv}, {"mvf", kMvf}, {"rawvf", kRawvf}, {"evfs", kEvfs}}};
  for (const auto& [extension, format] : kReplays)
    if (name == extension) return format;
  return std::nullopt;
}

std::optional<Format> binary_board(Head& head, std::optional<Format> named) {
  if (control_bytes_in(head.bytes) == 0) return std::nullopt;
  if (head.bytes.starts_with(kRmvMagic)) return kRmv;
  if (head.bytes.starts_with(kMvfBanner)) return kMvf;
  // MBF asks so little of its bytes that the first few of a replay can pass for it, so it comes last.
  for (const Format format : {named.value_or(kAvf), kAvf, kEvfs, kEvf, kMvf, named.value_or(kMbf)})
    if (format <= kMbf && reads_as(format, head)) return format;
  return std::nullopt;
}

Headings headings_in(std::string_view line) {
  std::string fields(line.substr(0, 4096));
  std::erase(fields, '"');
  Input input = Input::of("", fields);
  Lines lines(input);
  CsvReader table(lines, true);
  return table.next() ? Headings(table) : Headings();
}

bool names_column_of_boards(const Head& head) {
  const auto has_columns = [](std::string_view line) { return line.find_first_of(",;\t") != kNowhere; };
  return has_columns(head.lines[0]) && (head.lines[1].empty() || has_columns(head.lines[1])) &&
         headings_in(head.lines[0]).find({"board"}) != kAbsent;
}

std::optional<Format> marked_board_text(const Head& head, std::optional<Format> named) {
  const std::string_view text = std::string_view(head.text).substr(0, kHeadBytes);
  if (named && named <= kMbf && control_bytes_in(text) > 0) return named;
  if (head.is_binary()) return std::nullopt;
  if (head.lines[0].starts_with(kMetasweeperMagic)) return kMetasweeperBoard;
  if (text.starts_with(kTathamSaveMagic)) return kTathamSave;
  if (looks_like_rawvf(text)) return kRawvf;
  // A table of boards without one is best left to the reader that can say what is missing.
  if (is_board_link(text) || names_column_of_boards(head)) return kLinks;
  return looks_like_hex_mbf(text) ? kHexMbf : named;
}

std::string_view wanted_as(Role role) {
  constexpr std::array kWanted{"a board or a replay",
                               "the judges' input or a map",
                               "a board, a replay or a game",
                               "a map",
                               "sources",
                               "a table of players",
                               "costs"};
  return kWanted.at(static_cast<std::size_t>(role));
}

[[noreturn]] void refuse_as(const Input& input, Role role, std::string_view what,
                            std::string_view advice = {}) {
  const bool screenshot = role == Role::kBoards && what.ends_with(" image");
  throw Error({.file = input.name()},
              formatted("expected {}, found {}{}", wanted_as(role), what,
                        screenshot ? ": floodfront reads replays and boards, not screenshots" : advice));
}

/// Throws Error for the formats that people try and that no reader takes.
std::optional<Format> by_magic_number(const Head& head, Role role) {
  constexpr std::string_view kAsciiGrid = "an ESRI ASCII grid; save it as a GeoTIFF";
  constexpr auto kForeign = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\xFF\xD8\xFF", "a JPEG image"},
      {"GIF8", "a GIF image"},
      {"RIFF", "an AVI video, a sound or a WebP image"},
      {"%PDF-", "a PDF document"},
      {"PK\3\4", "a zip archive, such as .npz or .xlsx; unpack it, or save the sheet as CSV"},
      {"\x1F\x8B", "a gzip archive"},
      {"7z\xBC\xAF", "a 7-Zip archive"},
      {"Rar!\x1A", "a RAR archive"},
      {"\x89HDF", "an HDF5 file"},
      {"SQLite format 3", "a GeoPackage or another SQLite database"},
      {"\xD0\xCF\x11\xE0", "an Office document; save the sheet as CSV"},
      {"ncols ", kAsciiGrid},
      {"NCOLS ", kAsciiGrid},
  });
  for (const auto& [magic, what] : kForeign)
    if (head.bytes.starts_with(magic)) refuse_as(head.input, role, what);
  if (head.bytes.starts_with("BM") && head.is_binary()) refuse_as(head.input, role, "a BMP image");
  if (head.bytes.starts_with("\x89PNG")) return kPng;
  if (head.bytes.starts_with("\x93NUMPY")) return kNpy;
  for (const std::string_view tiff : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})
    if (head.bytes.starts_with(tiff)) return kTiff;
  return std::nullopt;
}

std::optional<Format> marked_map_text(const Head& head) {
  const std::string_view text = head.text;
  if (text.starts_with('P') && text.find_first_of("123456") == 1 && text.find_first_of(" \t\r\n#") == 2)
    return kNetpbm;
  const std::vector<std::string_view> words = split_words(head.lines[0], 3);
  return words.size() == 2 && lower_case(words[0]) == "type" ? std::optional(kMovingAi) : std::nullopt;
}

/// Whether some cell between separators is a `.` or a `#`, as opposed to a decimal point or a comment.
bool has_mark_for_cell(std::string_view text) {
  const auto is_edge = [text](std::size_t at) {
    return at >= text.size() || " \t,;\"\r\n"sv.find(text[at]) != kNowhere || (text[at] & 0x80) != 0;
  };
  for (std::size_t at = 0; at < text.size(); ++at)
    if ((text[at] == '.' || text[at] == '#') && is_edge(at - 1) && is_edge(at + 1)) return true;
  return false;
}

/// Whether `text` is a drawing, though the `#` that starts a line may be a comment's: it has other marks, or
/// is a full grid of walls and players.
bool is_drawn_despite_comments(std::string_view text) {
  std::string bare;
  std::size_t width = 0;
  bool full = true;
  Input input = Input::of("", text);
  Lines lines(input);
  while (const std::optional<std::string_view> line = next_row(lines)) {
    (bare += is_comment(*line) ? trimmed(*line).substr(1) : *line) += '\n';
    const std::vector<std::string> cells = loose_fields(*line);
    if (width == 0) width = cells.size();
    full &= cells.size() == width;
    for (const std::string& cell : cells) full &= cell == "#" || parse_integer(cell) > 0;
  }
  return full || has_mark_for_cell(bare);
}

Format text_of_map(Head& head, Role role) {
  if (is_judge_game(head, true)) return kJudgeGame;
  head.look_at(kLongHeadBytes);
  const std::string_view text = head.text;
  // Words are a table's header or title, unless a drawing stands below them.
  const std::string& second = head.lines[1];
  const bool drawn =
      second.find_first_not_of(".#=123456789") == kNowhere && !is_any_number(second) && second.size() > 1;
  const bool may_be_points = role == Role::kSources && !(drawn && looks_like_words(head.lines[0]));
  if (!is_separated(head.lines[0])) {
    const bool titled = head.lines[0].find_first_not_of(".#=0123456789") != kNowhere;
    if (may_be_points && titled && (is_separated(text) || is_any_number(second))) return kPoints;
    return text.find('0') != kNowhere && text.find('.') == kNowhere && text.find('#') == kNowhere ? kNumbers
                                                                                                  : kDrawing;
  }
  // Separated cells show their kind sooner, and are slower to search.
  const std::string_view start = text.substr(0, text.find('\n', kLongHeadBytes / 16));
  if (may_be_points && has_words(start)) return kPoints;
  if (has_mark_for_cell(start) && (!may_be_points || is_drawn_despite_comments(start))) return kDrawing;
  // Without a header, a table of sources has up to five columns.
  return may_be_points && headings_in(head.lines[0]).names.size() <= 5 ? kPoints : kNumbers;
}

}  // namespace

Format recognise(Input& input, Role role, std::string_view stated) {
  Head head(input);
  if (stated == "text") return text_of_boards(head);
  if (!stated.empty()) {
    // The reader of lists would complain of an image line by line.
    const Format format = format_called(stated, head).value_or(kLinks);
    return format == kLinks && head.is_binary() ? by_magic_number(head, role).value_or(kLinks) : format;
  }

  const bool boards = role == Role::kBoards || role == Role::kBoardsOrGame;
  const std::optional<Format> named = boards ? format_called(extension_of(input.name()), head) : std::nullopt;
  std::optional<Format> found = boards ? binary_board(head, named) : std::nullopt;
  if (!found) found = by_magic_number(head, role);
  if (!found && boards) found = marked_board_text(head, named);
  if (!found && role == Role::kPlayers && !head.is_binary()) return kPoints;
  if (!found) found = marked_map_text(head);
  if (found) return *found;
  if (head.is_binary())
    refuse_as(input, role, "binary data in no known format",
              boards ? "; if it is one that is cut off or damaged, name its format to learn where" : "");
  if (head.text.find("image:") != kNowhere && head.text.find("occupied_thresh:") != kNowhere)
    refuse_as(input, role, "the YAML file of a ROS map; the map is the image that it names");
  if (head.lines[0].starts_with('{') && role == Role::kSources) return kGeoJson;
  if (head.lines[0].starts_with('{') && !boards)
    refuse_as(input, role, "JSON; points in GeoJSON are sources");
  if (role == Role::kCosts) return kNumbers;
  if (role == Role::kGame)
    return is_judge_cases(head) || head.lines[0].find('*') != kNowhere ? kJudgeCases : kJudgeGame;
  return boards ? text_of_boards(head) : text_of_map(head, role);
}

bool is_clutter(std::string_view name) {
  const std::string lower = lower_case(name);
  return lower.starts_with('.') || lower == "thumbs.db" || lower == "desktop.ini" || lower == "__macosx";
}

void refuse_format(Input& input, Format format, Role role, std::string_view advice) {
  if (format <= kJudgeGame) {
    Lines lines(input);
    lines.refuse(
        *next_row(lines), wanted_as(role),
        formatted(", which starts {}{}",
                  format == kJudgeGame ? "the judges' input for expand" : "Minesweeper boards", advice));
  }
  constexpr std::array kImages{"a PNG image", "a TIFF image", "a NumPy array", "a PBM, PGM or PPM image",
                               "a MovingAI map"};
  refuse_as(input, role, kImages.at(static_cast<int>(format) - static_cast<int>(kPng)), advice);
}

}  // namespace floodfront
