#include "ui/draw/table/troop_names.hpp"

#include "base/geometry/lines.hpp"
#include "battle/methods/mwan/state.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/table_signs.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

constexpr double name_size = 10.5;
constexpr double longest_name = 16 * name_size;  // or it would lie across half the table
constexpr double elbow_room = 22;                // between two units, for a name to be plainly that of one
constexpr int most_in_a_key = 16;

struct UnitOnPlan {
  std::string letter;
  std::string name;
  Box box;
};

bool are_huddled(const std::vector<UnitOnPlan>& units) {
  const auto has_neighbours = [&](const UnitOnPlan& unit) {
    return std::ranges::count_if(
               units, [&](const UnitOnPlan& other) { return other.box.meets(unit.box.grown(elbow_room)); }) > 2;
  };
  return std::ranges::any_of(units, has_neighbours);
}

// On bare ground by the edge, near the troops.
void draw_key_to_letters(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering,
                         const std::vector<UnitOnPlan>& units, const Font& letters) {
  Font names = letters;
  names.bold = false;
  const double pitch = name_size * 1.2;
  constexpr double indent = 19;
  Point size{0, (count_of(units) * pitch) + 7};
  for (const UnitOnPlan& unit : units)
    size.x = std::max(size.x, indent + 5 + std::min(canvas.measure(unit.name, names).x, longest_name));
  const Box table = lens.to_page(field.table.box()).grown(-4);
  Points places;
  for (int row = 0; row <= 12; ++row) {
    for (int column = 0; column <= 18; ++column)
      places.push_back(table.low + size * 0.5 +
                       Point{(table.width() - size.x) * column / 18, (table.height() - size.y) * row / 12});
  }
  std::ranges::stable_sort(places, {}, [&](Point at) {
    return distance(at, units.front().box.centre()) +
           (4 * lens.scale * field.table.distance_from_edge(lens.to_ground(at)));
  });
  const auto place = std::ranges::find_if(places, [&](Point at) {
    const Box box = box_round(at, size);
    if (!lettering.is_free(box.grown(3))) return false;
    const Points ground = mapped(box.corners(), [&](Point corner) { return lens.to_ground(corner); });
    return !field.has_any([&](const Feature& each) {
      return each.parent == 0 && !each.is(Tag::whole_board) && each.gap_to(ground, 0) <= 0;
    });
  });
  if (place == places.end()) return;
  const Box key = box_round(*place, size);
  lettering.reserve(key);
  canvas.shape(key.corners(), palette::paper.faded(0.9), {letters.colour, 0.7});
  canvas.clipped(key.grown(-2), [&] {
    for (Point at = key.low + Point{5, 2}; const UnitOnPlan& unit : units) {
      canvas.write(unit.letter, letters, at);
      canvas.write(unit.name, names, at + Point{indent - 5, 0});
      at.y += pitch;
    }
  });
}

void star_the_leaders(Canvas& canvas, const Battlefield& field, const Lens& lens) {
  for (const mwan::CommandCard& command : mwan::state_of(field).commands) {
    for (const Stand& stand : field.stands) {
      if (command.leaders.empty() || command.units.empty() || stand.side != command.side ||
          stand.unit != command.units.front())
        continue;
      const Box box = bounds(lens.to_page(stand.outline));
      draw_star(canvas, {box.high.x - 1, box.low.y + 1}, 5.5, palette::chosen);
    }
  }
}

}  // namespace

void name_troops(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  star_the_leaders(canvas, field, lens);
  for (const BattleSide side : both_sides) {
    const Force& force = field.forces[side];
    const auto letters = unit_letters(force, side);
    std::vector<UnitOnPlan> units;
    for (const Troops& unit : force.units) {
      const auto is_his = [&](const Stand& stand) { return stand.side == side && stand.unit == unit.id; };
      if (const Stand* stand = find_by(field.stands, is_his, true); stand != nullptr && letters.contains(unit.id))
        units.push_back({letters.at(unit.id), unit.name, bounds(lens.to_page(stand->outline)).grown(1)});
    }
    const Font font{.size = name_size, .colour = colour_of_side(field, side).darker(0.35), .bold = true, .sans = true};
    const auto is_named = [&](const UnitOnPlan& unit) {
      return canvas.measure(unit.name, font).x <= longest_name && lettering.write_beside(unit.name, font, unit.box);
    };
    const Lettering::Mark before = lettering.mark();
    const bool are_few = count_of(units) <= most_in_a_key;
    if (are_few && !are_huddled(units) && std::ranges::all_of(units, is_named)) continue;
    lettering.go_back_to(before);
    for (const UnitOnPlan& unit : units) lettering.write_beside(unit.letter, font, unit.box);
    if (are_few) draw_key_to_letters(canvas, field, lens, lettering, units, font);
  }
}

}  // namespace vedette
