#include "cli/results/cell_outputs.hpp"

#include <array>

#include "base/text.hpp"
#include "cli/console.hpp"

namespace floodfront::cli {

void ResultFlags::check() const {
  std::vector<std::string_view> printers;
  if (owners == "-") printers.emplace_back("--owners -");
  if (rounds == "-") printers.emplace_back("--rounds -");
  if (distances == "-") printers.emplace_back("--distances -");
  if (csv) printers.emplace_back("--csv");
  if (json) printers.emplace_back("--json");
  if (printers.size() > 1)
    throw Error(
        formatted("expected one result for standard output, found {} and {}", printers[0], printers[1]));
  for (const std::string* path : {&owners, &rounds}) static_cast<void>(cell_format_of(*path));
  if (cell_format_of(distances) == CellFormat::kPng)
    throw Error({.file = distances},
                "a PNG holds no fractions; write .tif, .npy or .csv, or draw them with 'floodfront show'");
}

const std::string& CellOutputs::Target::name() const { return file ? file->name() : results().name(); }

CellOutputs::CellOutputs(const LoadedGame& loaded, const std::vector<std::string>& inputs,
                         const ResultFlags& flags) {
  const Game& game = loaded.game;
  for (const auto& [target, path] :
       {std::pair{&owners_, flags.owners}, {&rounds_, flags.rounds}, {&distances_, flags.distances}}) {
    if (path.empty()) continue;
    if (target != &owners_ && owners_.file) refuse_same_file(path, flags.owners, "given to --owners");
    for (const std::string& input : inputs) refuse_same_file(path, input, "an input");
    target->format = cell_format_of(path);
    if (path != "-") target->file.emplace(path);
    if (loaded.placement.stack.planes() > 1 && target->format != CellFormat::kTiff &&
        target->format != CellFormat::kNpy)
      throw Error({.file = target->name()}, "only .tif and .npy hold a stack");
  }
  const bool text = owners_.format == CellFormat::kText;
  const Label most = text ? 9 : kLargestPngOwner;
  if ((text || owners_.format == CellFormat::kPng) && largest_label(game) > most)
    throw Error({.file = owners_.name()},
                formatted("{} holds players up to {}, found player {}; write .tif, .npy or .csv",
                          text ? "text" : "a PNG", with_commas(most), largest_label(game)));
}

Keep CellOutputs::keep() const {
  return {.owners = owners_.format.has_value(),
          .rounds = rounds_.format.has_value(),
          .contested = owners_.format == CellFormat::kText,
          .distances = distances_.format.has_value()};
}

void CellOutputs::write(const PlayedGame& played, const Placement& placement) {
  const auto write_to = [&](const Target* target, Output& output) {
    if (target == &owners_ && target->format == CellFormat::kText)
      return draw_owners(played, [&](std::string_view row) { output.write(row); });
    write_cells(output, *target->format, played.*target->values, placement);
  };
  const std::array targets{&owners_, &rounds_, &distances_};
  for (Target* target : targets) {
    if (!target->file) continue;
    write_to(target, *target->file);
    target->file->finish();
  }
  for (Target* target : targets)
    if (target->file) target->file->commit();
  // Standard output comes last, so that a reader who stops early costs no file.
  for (const Target* target : targets)
    if (target->format && !target->file) write_to(target, results());
}

}  // namespace floodfront::cli
