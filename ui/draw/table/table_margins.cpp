#include "ui/draw/table/table_margins.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/scoring/tasks.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/board_plan.hpp"
#include "ui/draw/table/table_signs.hpp"

namespace vedette {
namespace {

bool armies_face_across(const Battlefield& field) {
  return field.edges_known && (field.first_edge == Edge::left || field.first_edge == Edge::right);
}

struct Ruler {
  double tick = 1;  // in inches
  int ticks_to_a_number = 6;
  int reads = 1;  // what one tick counts for
  const char* unit = "″";
};

// Paces run along the top and the right, where there are any.
Ruler ruler_for(const Battlefield& field, Edge edge) {
  if (field.pace > 0 && (edge == Edge::top || edge == Edge::right)) return {100 * field.pace, 4, 100, "p"};
  return field.measure == Measure::centimetres ? Ruler{2 / centimetres_to_an_inch, 5, 2, " cm"} : Ruler{};
}

void draw_rulers(Canvas& canvas, const Battlefield& field, const Lens& lens) {
  const Table& table = field.table;
  for (const Edge edge : all_edges) {
    const Ruler ruler = ruler_for(field, edge);
    const double apart = ruler.tick * lens.scale;
    const int numbered = ruler.ticks_to_a_number * static_cast<int>(std::ceil(30 / (apart * ruler.ticks_to_a_number)));
    const bool level = edge == Edge::bottom || edge == Edge::top;
    const double ticks_long = (level ? table.width : table.depth) / ruler.tick;
    const Point out{-inward(edge).x, inward(edge).y};
    std::vector<Points> ticks;
    for (int tick = 0; tick <= ticks_long + 0.02; tick += apart > 3 ? 1 : ruler.ticks_to_a_number) {
      const Point at = lens.to_page(on_edge(table.box(), edge, tick / ticks_long));
      ticks.push_back({at, at + out * (tick % ruler.ticks_to_a_number == 0 ? 6.5 : 3)});
      if (tick % numbered != 0) continue;
      const Font font{.size = 11, .sans = true};
      const std::string text =
          fmt::format("{}{}", tick * ruler.reads, tick + numbered > ticks_long + 0.02 ? ruler.unit : "");
      canvas.label(text, font, at + out * (level ? 14 : 10 + (canvas.measure(text, font).x / 2)));
    }
    canvas.lines(ticks, {palette::ink, 0.7});
  }
  canvas.outline(lens.to_page(table.box()).corners(), {palette::ink, 1.3});
}

void draw_edges(Canvas& canvas, const Battlefield& field, const Lens& lens) {
  const bool across = armies_face_across(field);
  for (const BattleSide side : both_sides) {
    const Edge edge = field.edge_of(side);
    const Point out = Point{-inward(edge).x, inward(edge).y} * (across ? 54 : 33);
    const Points ends = mapped(std::array{0.0, 1.0}, [&](double share) {
      return lens.to_page(on_edge(field.table.box(), edge, share)) + out;
    });
    const Box band = box_round(between(ends[0], ends[1]),
                               across ? Point{18, distance(ends[0], ends[1])} : Point{distance(ends[0], ends[1]), 18});
    const Colour colour = filling_of(canvas, field, side);
    std::string text = field.forces[side].name;
    if (is_won_by_tasks(field) || field.own.has_missions()) {
      text += side == field.attacker ? "  ·  attacking" : "  ·  defending";
    } else if (field.briefing.missions && field.tells_of_glory()) {
      text += "  ·  " + spaced(word((*field.briefing.missions)[side]));
    }
    canvas.fill(band, colour);
    if (side == BattleSide::second) canvas.outline(band.corners(), rim_of(canvas, field));
    Font font{.size = 13, .colour = ink_on(colour), .bold = true, .sans = true, .spacing = 0.6};
    const double shrinking = std::clamp((distance(ends[0], ends[1]) - 12) / canvas.measure(text, font).x, 0.6, 1.0);
    font.size *= shrinking;
    font.spacing *= shrinking;
    canvas.clipped(band, [&] { canvas.label(text, font, band.centre(), across ? std::copysign(pi / 2, out.x) : 0); });
  }
}

}  // namespace

Point margin_for(const Battlefield& field) { return {field.pace > 0 || armies_face_across(field) ? 66.0 : 40.0, 46}; }

void draw_margins(Canvas& canvas, const Battlefield& field, const Lens& lens) {
  const Box table = lens.to_page(field.table.box());
  (fantasygrid::board_of(field) != nullptr ? draw_board_margins : draw_rulers)(canvas, field, lens);
  if (field.edges_known) draw_edges(canvas, field, lens);
  draw_north_arrow(canvas, {table.high.x + margin_for(field).x + 1, table.low.y - 26}, 17, field.table.north);
}

}  // namespace vedette
