// What holds under every method: things lie on the table and off each other, water flows, and roads are bridged.
#include "base/geometry/lines.hpp"
#include "tests/battle/checker/checker.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

void check_shapes(Inspection& table) {
  std::set<int> ids;
  for (const Feature& each : table.field.features) {
    table.require(ids.insert(each.id).second, "{} shares its number", each.label());
    table.require(each.parent == 0 || table.field.feature(each.parent) != nullptr, "{} has no parent", each.label());
    table.require(table.field.table.box().grown(leeway).holds(bounds(each.points)), "{} is off the table",
                  each.label());
    table.require(Shape::line(each.width > 0 ? each.points : closed(each.points)).is_simple(), "{} crosses itself",
                  each.label());
  }
}

// Whether the line may not run over the piece. A road may climb a hill, or go through a wood or a town.
bool must_avoid(const Feature& line, const Feature& piece) {
  if (piece.kind == Kind::island) return false;
  if (line.is_watercourse()) return piece.kind != Kind::swamp;
  if (piece.is_settlement()) return line.kind == Kind::railroad;
  return piece.is(Tag::heavy) || !has(std::array{Kind::hill, Kind::wood, Kind::rough, Kind::field}, piece.kind);
}

void check_overlaps(Inspection& table) {
  const auto pieces = table.pieces();
  for (const Feature* piece : pieces) {
    for (const Feature* other : pieces) {
      if (other->id > piece->id && !(piece->is(Tag::kept) && other->is(Tag::kept)))
        table.require(clearance(*piece, *other) > 0, "{} lies on {}", piece->label(), other->label());
    }
    for (const Feature& other : table.field.features) {
      const bool is_line = other.is_watercourse() || other.is_way();
      if (other.kind != Kind::waterway && !(is_line && must_avoid(other, *piece))) continue;
      if (piece->is(Tag::kept) && other.is(Tag::kept)) continue;
      const bool yielded = other.is_way() && table.logged("no way round " + piece->description()) > 0;
      table.require(yielded || clearance(*piece, other) > -leeway + (is_line ? 0 : leeway), "{} runs over {}",
                    other.label(), piece->label());
    }
  }
}

void check_buildings(Inspection& table) {
  const auto houses = table.field.all(Kind::building);
  for (const Feature* house : houses) {
    const Feature* whole = table.field.feature(house->parent);
    table.require(house->is(Tag::junction) || house->is(Tag::landmark) ||
                      (whole != nullptr && whole->shape().covers(house->shape())),
                  "{} is outside its grounds", house->label());
    for (const Feature& other : table.field.features) {
      const bool solid = other.is_way() || other.is_watercourse() || other.kind == Kind::building;
      if (solid && other.id != house->id && bounds(house->points).grown(other.width).meets(bounds(other.points)))
        table.require(clearance(*house, other) > 0, "{} stands on {}", house->label(), other.label());
    }
  }
}

void check_water(Inspection& table) {
  const auto waters = table.field.all([](const Feature& each) { return each.is_watercourse(); });
  for (const Feature* water : waters) {
    for (const Point end : {water->points.front(), water->points.back()}) {
      const auto takes_it = [&](const Feature* other) {
        return other != water && nearest_station(other->points, end).offset <= other->width / 2;
      };
      table.require(table.edge_reached(end) || std::ranges::any_of(waters, takes_it), "{} ends on dry land",
                    water->label());
    }
  }
  for (const Feature* crossing : table.field.all(&Feature::is_crossing)) {
    const auto is_under = [&](const Feature* water) { return water->shape().meets(crossing->shape()); };
    table.require(std::ranges::any_of(waters, is_under), "{} is not on any water", crossing->label());
  }
}

void check_bridges(Inspection& table) {
  const auto spans = table.field.all(&Feature::is_crossing);
  const bool has_bridges = battle_rules().landscapes->of(table.field.landscape).bridges || !table.follows_the_country();
  for (const Feature* way : table.field.all(&Feature::is_way)) {
    for (const Feature* sea : table.field.all(Kind::waterway))
      table.require(!way->shape().meets(sea->shape()), "{} runs into the sea", way->label());
    for (const Feature* water : table.field.all(&Feature::is_watercourse)) {
      if (water->is(Tag::dry)) continue;
      const auto is_unbridged = [&](Point at) {
        const auto carries = [&](const Feature* span) {
          return (span->kind == Kind::bridge || water->is(Tag::from_map) || !has_bridges) &&
                 span->shape().distance(Shape::point(at)) < 0.3;
        };
        return nearest_station(water->points, at).offset < water->width / 2 && std::ranges::none_of(spans, carries);
      };
      table.require(clearance(*way, *water) > 0 || std::ranges::none_of(resampled(way->points, 0.5), is_unbridged),
                    "{} is in {} with no bridge", way->label(), water->label());
    }
  }
}

void check_map_features(Inspection& table) {
  const Site& site = *table.encounter.site;
  const auto count_from_map = [&](Kind kind) {
    return count_of(
        table.field.all([kind](const Feature& each) { return each.kind == kind && each.is(Tag::from_map); }));
  };
  for (const Kind kind : {Kind::river, Kind::road, Kind::railroad}) {
    const std::ptrdiff_t needed = kind == Kind::river && table.is_one_of({"crossing"}) ? 1 : 0;
    const auto besides = std::ranges::count_if(site.landmarks, [&](const Landmark& each) {
      return each.kind == kind && find_by(site.courses, &Course::name, each.name) == nullptr;
    });
    std::ptrdiff_t wanted = std::ranges::count(site.courses, kind, &Course::kind) + besides;
    if (kind == Kind::river) {
      // One for each 16 inches of depth, but always those that are crossed or are landmarks.
      const auto is_always_there = [&](const Course& each) {
        return each.kind == kind && (each.crossed || find_by(site.landmarks, &Landmark::name, each.name) != nullptr);
      };
      wanted = std::min(wanted, std::max({std::ptrdiff_t{1}, static_cast<std::ptrdiff_t>(table.field.table.depth / 16),
                                          std::ranges::count_if(site.courses, is_always_there) + besides}));
    }
    table.require(count_from_map(kind) == std::max(needed, wanted), "the table has {} of the map's {}s, and not {}",
                  count_from_map(kind), word(kind), std::max(needed, wanted));
  }
  table.require(count_from_map(Kind::town) == (site.city.empty() ? 0 : 1), "the map's city is missing");
  const bool needs_walls = site.city.empty() && table.is_one_of({"storm", "sally", "relief"});
  table.require(count_from_map(Kind::fort) == (site.fort || needs_walls ? 1 : 0), "the map's fort is missing");
  table.require(count_from_map(Kind::waterway) == (site.coast ? 1 : 0), "the map's coast is missing");
  table.require(table.encounter.method == "hott" || table.field.edge_of(table.encounter.attacker) == Edge::bottom,
                "the attacker is not at the bottom");
  for (const Kind kind : {Kind::river, Kind::railroad, Kind::town, Kind::fort}) {
    table.require(count_from_map(kind) == count_of(table.field.all(kind)), "there is a {} that the map lacks",
                  word(kind));
  }
}

}  // namespace

void check_ground(Inspection& table) {
  check_shapes(table);
  // HOTT lets lines cross most pieces, and has its own clearances.
  if (table.encounter.method != "hott") check_overlaps(table);
  check_buildings(table);
  check_water(table);
  check_bridges(table);
  if (table.encounter.site) check_map_features(table);
}

}  // namespace vedette::test
