#include "cli/results/cell_outputs.hpp"

#include "base/memory.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "io/games/owners_text.hpp"

namespace floodfront::cli {

CellOutputs::CellOutputs(const LoadedGame& loaded, const std::string& owners_path,
                         const std::string& rounds_path)
    : loaded_(loaded) {
  if (!owners_path.empty()) prepare_owners(owners_path);
  if (rounds_path.empty()) return;
  if (!owners_path.empty() && owners_path != "-")
    refuse_same_file(rounds_path, owners_path, "given to --owners");
  open(rounds_, rounds_path);
  if (loaded.game.ground.cells() <= std::int64_t{1} << 31) {
    records_.rounds = allocate<std::int32_t>(rounds_);
  } else {
    records_.rounds = allocate<std::int64_t>(rounds_);
  }
}

void CellOutputs::open(Target& target, const std::string& path) const {
  for (const std::string& input : loaded_.paths) refuse_same_file(path, input, "an input");
  target.format = cell_format_of(path);
  if (path != "-") target.file.emplace(path);
}

void CellOutputs::prepare_owners(const std::string& path) {
  open(owners_, path);
  const Game& game = loaded_.game;
  const Label largest = game.players.empty() ? 0 : game.players.back().label;
  const bool text = owners_.format == CellFormat::kText;
  if (text ? largest > 9 : owners_.format == CellFormat::kPng && largest > kLargestPngOwner)
    throw Error({.file = owners_.file ? path : results().name()},
                formatted("{} holds players up to {}, found player {}; write .tif, .npy or .csv",
                          text ? "text" : "a PNG", with_commas(text ? 9 : kLargestPngOwner), largest));
  if (text && game.rules.ties == Ties::kNeutral) records_.contested = &contested_;
  if (largest <= 0xFF) {
    records_.owners = allocate<std::uint8_t>(owners_);
  } else if (largest <= 0xFFFF) {
    records_.owners = allocate<std::uint16_t>(owners_);
  } else {
    records_.owners = allocate<std::uint32_t>(owners_);
  }
}

template <class Value>
std::span<Value> CellOutputs::allocate(Target& target) const {
  const BitGrid& ground = loaded_.game.ground;
  const auto cells = static_cast<std::size_t>(ground.cells());
  target.memory = zeroed_bytes(cells * sizeof(Value));
  const std::span values(static_cast<Value*>(target.memory.get()), cells);
  target.cells = {
      .width = ground.width(), .height = ground.height(), .values = std::span<const Value>(values)};
  return values;
}

void CellOutputs::write() {
  for (Target* target : {&owners_, &rounds_}) {
    if (!target->file) continue;
    write(*target, *target->file);
    target->file->finish();
  }
  for (Target* target : {&owners_, &rounds_})
    if (target->file) target->file->commit();
  // Standard output comes last, so that a reader who stops early costs no file.
  for (const Target* target : {&owners_, &rounds_})
    if (target->memory && !target->file) write(*target, results());
}

void CellOutputs::write(const Target& target, Output& output) const {
  if (&target != &owners_ || target.format != CellFormat::kText)
    return write_cells(output, target.format, target.cells, loaded_.georeference);
  const BitGrid& ground = loaded_.game.ground;
  const auto owners = std::get<std::span<const std::uint8_t>>(target.cells.values);
  for (std::int64_t y = 0; y < ground.height(); ++y)
    output.write(
        owners_row_text(ground, y, owners.subspan(y * ground.width(), ground.width()), records_.contested));
}

}  // namespace floodfront::cli
