#include "battle/ground/playable.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/banks.hpp"
#include "battle/ground/crossings.hpp"

namespace vedette {
namespace {

// Where the armies start, and what they have to reach.
Points places_that_matter(const Battlefield& field, const Banks& banks, Points places) {
  for (const BattleSide side : both_sides) {
    // Any bank that holds a fair part of a side's ground, as its troops may come on there.
    constexpr int steps = 16;
    for (const double depth : {2.0, 7.0}) {
      std::map<int, Points> stretches;
      for (int step = 0; step < steps; ++step) {
        const Point at =
            on_edge(field.table.box(), field.edge_of(side), (step + 0.5) / steps) + inward(field.edge_of(side)) * depth;
        if (const auto group = banks.group_under(at)) stretches[*group].push_back(at);
      }
      for (const auto& [group, stretch] : stretches) {
        if (count_of(stretch) >= steps / 4) places.push_back(stretch.front());
      }
    }
  }
  for (const Feature& feature : field.features) {
    if (feature.is_piece() && (feature.is(Tag::major) || feature.buildings > 0)) places.push_back(feature.centre());
  }
  for (const Mark& mark : field.marks) {
    if (!mark.side || !field.start_of(*mark.side)) continue;
    places.push_back(mark.style == Mark::Style::way_out ? mark.outline.front()
                                                        : Shape::outline(mark.outline).inner_point());
  }
  for (const BattleSide side : both_sides) {
    for (const Contingent& late : field.forces[side].contingents) {
      if (late.entry) places.push_back(*late.entry);
    }
  }
  return places;
}

// One where a road clips the river at the table's edge leaves the troops no room to come off it.
bool is_well_in(const Setup& setup, const Feature& crossing) {
  return setup.field.table.box().grown(-setup.rules.ground.crossing_margin).holds(crossing.centre());
}

struct Repair {
  const Feature* water = nullptr;
  Point at;
  int ford = 0;  // the ford that is there already
  std::pair<int, int> joins;
  double merit = -1e9;
};

Repair best_repair(const Setup& setup, const std::vector<Feature>& barriers, const Banks& banks,
                   const std::set<int>& apart) {
  const Battlefield& field = setup.field;
  Repair best;
  for (const Feature& water : barriers) {
    if (water.is(Tag::along_edge)) continue;
    const auto weigh = [&](Point at, int ford, double merit) {
      if (merit + 200 <= best.merit) return;
      const Station place = nearest_station(water.points, at);
      const Point over = left_of(place.forward) * ((water.width / 2) + crossing_landing - 0.1);
      const auto a = banks.group_under(place.at + over);
      const auto b = banks.group_under(place.at - over);
      if (!a || !b || a == b) return;
      merit += 100.0 * (static_cast<int>(apart.contains(*a)) + static_cast<int>(apart.contains(*b)));
      if (merit > best.merit) best = {&water, at, ford, {*a, *b}, merit};
    };
    for (const Feature* ford : field.all(Kind::ford)) {
      if (water.gap_to(ford->centre()) <= 0 && is_well_in(setup, *ford)) weigh(ford->centre(), ford->id, 50);
    }
    for (const Point at : resampled(water.points, 2)) {
      const double from_middle = distance(at, field.table.box().centre()) / field.table.width;
      weigh(at, 0, std::min(room_for_crossing(field, water, at), 5.0) - (3 * from_middle));
    }
  }
  return best;
}

// Where the country has no bridges, a river has a boat. A few logs will span a stream.
bool takes_a_ferry(const Setup& setup, const Feature& water) {
  return water.kind == Kind::river && !is_bridged(setup, water);
}

void raise_above_flood(Setup& setup, int ford) {
  Feature& crossing = *setup.field.feature(ford);
  const auto has_no_bridge = [&](const Feature& water) {
    return takes_a_ferry(setup, water) && water.gap_to(crossing.points, 0) <= 0;
  };
  if (crossing.is(Tag::ferry)) return;
  if (crossing.is(Tag::landmark) || setup.field.has_any(has_no_bridge)) {
    crossing.tags.insert(Tag::ferry);
  } else {
    crossing.kind = Kind::bridge;
  }
  setup.log("Repair: the rain has closed the fords, so ford {} is a {}.", ford, crossing.description());
}

int add_open_crossing(Setup& setup, const Feature& water, Point at) {
  const bool flooded = setup.flooded();
  const Kind kind = flooded && !takes_a_ferry(setup, water) ? Kind::bridge : Kind::ford;
  const int id = add_crossing(setup, kind, water, at, std::nullopt);
  if (flooded && kind == Kind::ford) setup.field.feature(id)->tags.insert(Tag::ferry);
  return id;
}

bool is_open(const Setup& setup, const Feature& each) {
  return each.is_crossing() && !each.is(Tag::destroyed) &&
         (each.kind == Kind::bridge || each.is(Tag::ferry) || !setup.flooded());
}

// A game of a few turns cannot be spent in marching to the far end of the table and back.
void open_the_way_to_the_objective(Setup& setup, const std::vector<Feature>& barriers) {
  constexpr double longest_detour = 24;
  const Battlefield& field = setup.field;
  if (field.objective() == nullptr || !field.objective()->is_piece() || !field.objective()->owner) return;
  const Point goal = field.objective()->centre();
  const Point start = field.table.abreast_on(field.edge_of(opponent(*field.objective()->owner)), goal);
  for (const Feature& water : barriers) {
    const auto met = crossings({start, goal}, water.points);
    if (met.size() != 1) continue;
    const Point wanted = met.front().at;
    const auto serves = [&](const Feature& each) {
      return is_open(setup, each) && water.gap_to(each.centre()) <= 0 && each.gap_to(wanted) < longest_detour;
    };
    if (field.has_any(serves)) continue;
    const Point at = std::ranges::max(resampled(water.points, 2), {}, [&](Point each) {
      return (4 * std::min(room_for_crossing(field, water, each), 3.0)) - (distance(each, wanted) / 2);
    });
    if (room_for_crossing(field, water, at) < 2) continue;
    setup.log("Repair: {} is added, so that the objective can be reached in time.",
              field.feature(add_open_crossing(setup, water, at))->label());
  }
}

// The road that a side must follow stays open, and so does the crossing that is fought for.
void keep_the_way_open(Setup& setup) {
  const Battlefield& field = setup.field;
  const Feature* route = field.line_of_march();
  for (const Feature* ford : field.all(Kind::ford)) {
    if (ford == field.objective() || (route != nullptr && route->is_way() && route->shape().meets(ford->shape())))
      raise_above_flood(setup, ford->id);
  }
}

}  // namespace

void make_playable(Setup& setup, Points starts) {
  Battlefield& field = setup.field;
  const bool flooded = setup.flooded();
  const auto barriers = filtered(field.features, [&](const Feature& water) {
    return water.kind == Kind::river || (flooded && water.kind == Kind::stream && !water.is(Tag::dry));
  });
  if (barriers.empty() || setup.frozen()) return;
  if (flooded) keep_the_way_open(setup);
  open_the_way_to_the_objective(setup, barriers);

  Banks banks(field, barriers);
  const Points places = places_that_matter(field, banks, std::move(starts));
  for (const Feature* crossing : field.all(&Feature::is_crossing)) {
    if (is_open(setup, *crossing) && is_well_in(setup, *crossing)) banks.join_by(*crossing);
  }
  for (;;) {
    std::set<int> apart;
    for (const Point place : places) apart.insert(banks.group_nearest(place));
    const Repair repair = apart.size() > 1 ? best_repair(setup, barriers, banks, apart) : Repair{};
    if (repair.water == nullptr) return;
    banks.join(repair.joins.first, repair.joins.second);
    if (repair.ford != 0) {
      raise_above_flood(setup, repair.ford);
    } else {
      const int id = add_open_crossing(setup, *repair.water, repair.at);
      setup.log("Repair: {} is added, so that both sides can reach each other and every objective.",
                field.feature(id)->label());
    }
  }
}

}  // namespace vedette
