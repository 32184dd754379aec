#include "campaign/umpire/table_things.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"

namespace vedette {

std::vector<TableThing> things_on(const Battlefield& field) {
  using enum TableThing::Sort;
  auto things = mapped(field.features, [](const Feature& each) {
    return TableThing{
        feature, std::to_string(each.id), each.name.empty() ? each.title() : each.name, each.points, each.width, {},
        each.id};
  });
  for (const BattleSide side : both_sides) {
    for (const Troops& troops : field.forces[side].units) {
      const Stand* stand = find_by(field.stands, &Stand::unit, troops.id);
      things.push_back({unit, troops.id, troops.name, stand != nullptr ? stand->outline : Points{}, 0, side});
    }
  }
  for (int place = 0, count = 0; const Mark& mark : field.marks) {
    if (mark.side && (mark.style == Mark::Style::deployment || mark.style == Mark::Style::garrison))
      things.push_back({start, fmt::format("start-{}", ++count),
                        "the starting ground of " + with_article(field.forces[*mark.side].name), mark.outline, 0,
                        *mark.side, place});
    ++place;
  }
  return things;
}

TableThing thing_on(const Battlefield& field, std::string_view what) {
  const auto things = things_on(field);
  const auto known = mapped(things, [](const TableThing& each) { return Named{each.id, each.name}; });
  return *find_by(things, &TableThing::id, match_name(what, known, "feature or unit on this table called"));
}

std::optional<TableThing> thing_at(const Battlefield& field, Point at, double reach, const std::string& held) {
  const auto is_hit = [&](const TableThing& thing) {
    const Feature* feature = thing.sort == TableThing::Sort::feature ? field.feature(thing.number) : nullptr;
    if (feature != nullptr && feature->parent != 0 && held != thing.id && held != std::to_string(feature->parent))
      return false;
    return !thing.points.empty() && Feature{.points = thing.points, .width = thing.width}.gap_to(at) <= reach;
  };
  const auto hit = filtered(things_on(field), is_hit);
  if (hit.empty()) return std::nullopt;
  return std::ranges::min(hit, {}, [](const TableThing& each) {
    // A line is thin, so it is as easy to miss as a piece a few inches long.
    return each.width > 0 ? each.width * 8 : area(each.points);
  });
}

std::vector<Named> kinds_to_add() {
  using enum Kind;
  auto kinds = mapped(std::array{objective,     note,       wagons,     camp,    hill,   wood,   rough,     swamp,
                                 field,         pond,       oasis,      village, town,   farm,   building,  fort,
                                 fortification, earthworks, stronghold, ruins,   inn,    garden, graveyard, river,
                                 stream,        road,       railroad,   ford,    bridge, wall,   hedge,     ditch},
                      [](Kind kind) { return Named{word(kind), titled(word(kind))}; });
  kinds.insert(kinds.end(), {{"unit", "Unit"}, {"start", "Starting ground"}});
  return kinds;
}

}  // namespace vedette
