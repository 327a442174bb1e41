#include "cli/results/board_writer.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/options/random_options.hpp"
#include "io/boards/links/pttacg.hpp"
#include "io/boards/mbf.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"
#include "jobs/reports.hpp"

namespace floodfront::cli {
namespace {

namespace fs = std::filesystem;

bool names_mbf_file(const std::string& path) {
  const std::string name = lower_case(path);
  return name.ends_with(".mbf") || name.ends_with(".abf");
}

WrittenAs format_of(const BoardWriter::Options& options) {
  std::error_code unreadable;
  const bool folder = (has_separator(options.output) && last_part_of(options.output).empty()) ||
                      fs::is_directory(options.output, unreadable);
  return options.format.value_or(folder || names_mbf_file(options.output) ? WrittenAs::kMbf
                                                                          : WrittenAs::kPttacg);
}

void check_format(const RandomBoards& boards, const BoardWriter::Options& options, WrittenAs format) {
  const std::int64_t longest = format == WrittenAs::kMbf ? kMaxMbfSide : kMaxPttacgSide;
  if (format != WrittenAs::kGrid && std::max(boards.width, boards.height) > longest)
    throw Error(formatted("expected at most {} cells a side for {}, found {}x{}; use --format text", longest,
                          format == WrittenAs::kMbf ? "an MBF file" : "a PTTACG string", boards.width,
                          boards.height));
  if (format == WrittenAs::kGrid && boards.height == 1 && options.count > 1 && !options.json)
    throw Error("several grids of one row would read back as one board; use --count 1 or another format");
  if (format != WrittenAs::kMbf && names_mbf_file(options.output))
    throw Error({.file = options.output}, "this name is for --format mbf; choose another --output");
  if (format != WrittenAs::kMbf) return;
  if (options.output.empty() || options.output == "-")
    throw Error("--format mbf writes files; name one, or a folder, with --output");
  if (names_mbf_file(options.output) && options.count > 1)
    throw Error("an MBF file holds one board; for several, name a folder with --output");
}

}  // namespace

BoardWriter::BoardWriter(const RandomBoards& boards, Options options)
    : boards_(boards), options_(std::move(options)), format_(format_of(options_)) {
  check_format(boards_, options_, format_);
  if (format_ == WrittenAs::kMbf) {
    // The search for the first board may be long, so this is said before it.
    if (std::error_code unreadable; fs::is_regular_file(options_.output, unreadable))
      throw NameTaken(options_.output);
  } else if (!options_.output.empty() && options_.output != "-") {
    file_.emplace(options_.output, IfExists::kRefuse);
  }
}

void BoardWriter::write(const Board& board, std::int64_t number, std::int64_t clicks,
                        std::optional<std::int64_t> optimal) {
  const std::string path = format_ == WrittenAs::kMbf ? write_mbf(board, number) : "";
  if (options_.json) {
    JsonObject object = generated_report(board, boards_.seed, number, clicks);
    if (optimal) object.add("optimal", optimal);
    write_text(json_line(board, std::move(object), path));
  } else if (format_ == WrittenAs::kGrid) {
    if (written_ > 0) write_text("\n");
    for (std::int64_t y = 0; y < board.height(); ++y) write_text(grid_row(board, y) + '\n');
  } else {
    write_text((format_ == WrittenAs::kMbf ? printable(path) : pttacg_of(board)) + '\n');
  }
  ++written_;
}

void BoardWriter::finish() {
  if (file_ && written_ > 0) file_->commit();
}

void BoardWriter::write_text(std::string_view text) { file_ ? file_->write(text) : print(text); }

std::string BoardWriter::write_mbf(const Board& board, std::int64_t number) const {
  std::string path = options_.output;
  if (!names_mbf_file(path)) {
    make_folders(path);
    path = name_in(path, formatted("{}-{}-{}.mbf", size_name(boards_), boards_.seed, number));
  }
  write_file(path, mbf_of(board), IfExists::kRefuse);
  return path;
}

std::string BoardWriter::json_line(const Board& board, JsonObject object, const std::string& path) const {
  if (format_ == WrittenAs::kMbf) object.add("file", path);
  if (format_ == WrittenAs::kGrid) {
    JsonArray rows;
    for (std::int64_t y = 0; y < board.height(); ++y) rows.add(grid_row(board, y));
    object.add("grid", rows);
  }
  return json_of(object) + '\n';
}

}  // namespace floodfront::cli
