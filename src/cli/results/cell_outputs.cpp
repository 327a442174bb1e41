#include "cli/results/cell_outputs.hpp"

#include "base/text.hpp"
#include "cli/console.hpp"

namespace floodfront::cli {

CellOutputs::CellOutputs(const Game& game, const std::vector<std::string>& inputs,
                         const std::string& owners_path, const std::string& rounds_path) {
  if (!owners_path.empty() && !rounds_path.empty() && owners_path != "-")
    refuse_same_file(rounds_path, owners_path, "given to --owners");
  for (const auto& [target, path] : {std::pair{&owners_, owners_path}, {&rounds_, rounds_path}}) {
    if (path.empty()) continue;
    for (const std::string& input : inputs) refuse_same_file(path, input, "an input");
    target->format = cell_format_of(path);
    if (path != "-") target->file.emplace(path);
  }
  const bool text = owners_.format == CellFormat::kText;
  const Label most = text ? 9 : kLargestPngOwner;
  if ((text || owners_.format == CellFormat::kPng) && largest_label(game) > most)
    throw Error({.file = owners_.file ? owners_path : results().name()},
                formatted("{} holds players up to {}, found player {}; write .tif, .npy or .csv",
                          text ? "text" : "a PNG", with_commas(most), largest_label(game)));
}

Keep CellOutputs::keep() const {
  return {.owners = owners_.format.has_value(),
          .rounds = rounds_.format.has_value(),
          .contested = owners_.format == CellFormat::kText};
}

void CellOutputs::write(const PlayedGame& played, const Placement& placement) {
  const auto write_to = [&](const Target* target, Output& output) {
    if (target == &owners_ && target->format == CellFormat::kText)
      return draw_owners(played, [&](std::string_view row) { output.write(row); });
    write_cells(output, *target->format, target == &owners_ ? played.owners : played.rounds, placement);
  };
  for (Target* target : {&owners_, &rounds_}) {
    if (!target->file) continue;
    write_to(target, *target->file);
    target->file->finish();
  }
  for (Target* target : {&owners_, &rounds_})
    if (target->file) target->file->commit();
  // Standard output comes last, so that a reader who stops early costs no file.
  for (const Target* target : {&owners_, &rounds_})
    if (target->format && !target->file) write_to(target, results());
}

}  // namespace floodfront::cli
