#include <algorithm>

#include "render/minefield.hpp"
#include "render/pictures/figure.hpp"
#include "render/pictures/lettering.hpp"
#include "render/pictures/picture.hpp"

namespace floodfront::render {
namespace {

// The smallest cells, in pixels, on which each kind of detail can be read.
constexpr int kCellForLines = 6;
constexpr int kCellForNumbers = 12;
constexpr int kCellForOrder = 28;

void draw_mine(Canvas& canvas, Box box) {
  constexpr Rgb kMineColour = rgb(0x8f99a8);
  const Spot centre = centre_of(box);
  const double size = box.width;
  for (const Spot ray : {Spot{0.26, 0}, {0, 0.26}, {0.18, 0.18}, {0.18, -0.18}})
    canvas.line({centre.x - ray.x * size, centre.y - ray.y * size},
                {centre.x + ray.x * size, centre.y + ray.y * size}, size * 0.06, kMineColour);
  canvas.disc(centre, size * 0.18, kMineColour);
}

void draw_flag(Canvas& canvas, Box box) {
  const auto at = [box](double x, double y) { return Spot{box.x + x * box.width, box.y + y * box.height}; };
  canvas.fill(box, kWallColour);
  canvas.line(at(0.42, 0.26), at(0.42, 0.80), box.width * 0.06, kPaper);
  std::vector<Segment> cloth;
  for (int thread = 0; thread <= 6; ++thread)
    cloth.push_back({at(0.42, 0.25 + 0.05 * thread), at(0.78, 0.40)});
  canvas.stroke(cloth, box.width * 0.07, colour_of(Action::kFlag));
}

/// A square for an open and a ring for a chord, so that they differ in more than colour.
void draw_mark(Canvas& canvas, Box box, Action action) {
  if (action == Action::kFlag) return draw_flag(canvas, box);
  const auto [x, y] = centre_of(box);
  const double reach = box.width * (action == Action::kOpen ? 0.42 : 0.35);
  std::vector<Segment> outline;
  if (action == Action::kChord) {
    add_arc(outline, {x, y}, {reach, reach}, 0, 360);
  } else {
    for (const double side : {-reach, reach}) {
      outline.push_back({{x - reach, y + side}, {x + reach, y + side}});
      outline.push_back({{x + side, y - reach}, {x + side, y + reach}});
    }
  }
  canvas.stroke(outline, std::max(1.0, box.width * 0.055), colour_of(action));
}

/// A cell may be opened and then chorded, so the two numbers have a corner each.
void draw_order(Canvas& canvas, Box box, Action action, std::size_t order) {
  const std::string text = std::to_string(order);
  const double radius = box.width * 0.18;
  const double inset = std::max(radius, text_width(text, radius) / 2 + radius / 2);
  const Spot corner = action == Action::kChord
                          ? Spot{box.x + box.width - inset, box.y + box.height - 0.8 * radius}
                          : Spot{box.x + inset, box.y + 0.8 * radius};
  write_badge(canvas, text, corner, radius, colour_of(action));
}

void draw_cell(Canvas& canvas, Box box, const Minefield& field, Point cell) {
  const Square square = field.square(cell);
  const Rgb line = mixed(colour_of(square), kPaper, square == Square::kMine ? 15 : 60);
  canvas.fill({box.x, box.y, box.width, 1}, line);
  canvas.fill({box.x, box.y, 1, box.height}, line);
  if (box.width < kCellForNumbers || square == Square::kZero) return;
  if (square == Square::kMine) return draw_mine(canvas, box);
  write_centred(canvas, std::to_string(field.number(cell)), centre_of(box), std::max(7.0, box.width * 0.34),
                kInk);
}

std::vector<LegendEntry> legend_of(const Minefield& field, int cell) {
  std::vector<LegendEntry> legend{
      swatch(colour_of(Square::kZero), "opening"), swatch(colour_of(Square::kRim), "its rim"),
      swatch(colour_of(Square::kLone), "lone number"), swatch(colour_of(Square::kMine), "mine")};
  const char* open = cell < kCellForOrder ? "click" : "click, in order";
  for (const auto& [action, text] :
       {std::pair{Action::kOpen, open}, {Action::kFlag, "flag"}, {Action::kChord, "chord"}})
    if (cell >= kCellForNumbers && field.uses(action))
      legend.push_back({[mark = action](Canvas& canvas, Box box) { draw_mark(canvas, box, mark); }, text});
  return legend;
}

/// Nothing that is drawn on a cell reaches past the next one.
void draw_details(Canvas& band, const Figure& figure, const Minefield& field, int cell) {
  const auto is_near = [&](Point point) { return band.is_near(figure.box_of(point), cell); };
  if (cell < kCellForLines) return;
  for (std::int64_t y = 0; y < field.height(); ++y) {
    if (!is_near({0, y})) continue;
    for (std::int64_t x = 0; x < field.width(); ++x) draw_cell(band, figure.box_of({x, y}), field, {x, y});
  }
  if (cell < kCellForNumbers) return;
  const std::span<const Click> plan = field.shown().plan;
  for (const Click& click : plan)
    if (is_near(click.cell)) draw_mark(band, figure.box_of(click.cell), click.action);
  if (cell < kCellForOrder) return;
  for (std::size_t i = 0; i < plan.size(); ++i)
    if (is_near(plan[i].cell)) draw_order(band, figure.box_of(plan[i].cell), plan[i].action, i + 1);
}

}  // namespace

std::string board_png(const ShownBoard& shown, int size) {
  const Minefield field(shown);
  const Scale scale = scale_for(field.width(), field.height(), size);
  const Figure figure(field.colours(), scale, field.description() + "; " + field.answer(),
                      legend_of(field, scale.cell));
  return figure.png([&](Canvas& band) { draw_details(band, figure, field, scale.cell); });
}

}  // namespace floodfront::render
