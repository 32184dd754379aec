#include "battle/methods/chaos/river_proposal.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/courses.hpp"
#include "battle/methods/chaos/room.hpp"

namespace vedette::chaos {
namespace {

using Route = std::vector<int>;

// Where the course meets a side of a segment.
struct Gate {
  Point at;
  Point in;  // into the segment
};

// Goes on from the route's last segment until it may end. Whether it got there.
bool extend(Route& route, const RiverTerms& terms, bool to_host, Chance& chance) {
  const Table& table = terms.fixed.table;
  for (;;) {
    if (to_host && has(terms.host_segments, route.back())) return true;
    const auto open = filtered(table.all_zones(), [&](int next) {
      return table.adjacent(route.back(), next) && !has(route, next) && terms.may_enter(next);
    });
    const auto with_chits = filtered(open, [&](int next) { return terms.has_chit(next); });
    const bool may_end = !to_host && !table.edges_of(route.back()).empty();
    if (open.empty() || (may_end && chance.happens(with_chits.empty() ? 0.6 : 0.25))) return may_end;
    route.push_back(chance.one_of(!with_chits.empty() && chance.happens(0.8) ? with_chits : open));
  }
}

Route any_route(const RiverTerms& terms, Chance& chance) {
  Route route{terms.segment};
  if (!extend(route, terms, terms.host.has_value(), chance)) return {};
  std::ranges::reverse(route);
  if (!extend(route, terms, false, chance)) return {};
  std::ranges::reverse(route);
  return route;
}

Gate gate_on(const Box& segment, Edge side, Chance& chance) {
  return {on_edge(segment, side, chance.between(0.08, 0.92)), inward(side)};
}

Edge side_towards(const Box& segment, const Box& neighbour) {
  return std::ranges::min(all_edges, {},
                          [&](Edge side) { return dot(inward(side), neighbour.centre() - segment.centre()); });
}

// The corners that take a course across one segment, from one gate to another.
void cross_segment(Points& guide, const Box& segment, Gate from, Gate to, Chance& chance) {
  if (from.in == to.in) {
    const double depth = std::abs(dot(segment.high - segment.low, from.in));
    const Point over = unit(to.at - from.at);
    for (const auto& [foot, lean] : {std::pair{from.at, 1.0}, {to.at, -1.0}}) {
      const double deep = chance.between(0.3, 0.85) * depth;
      guide.push_back(foot + from.in * deep + over * (lean * chance.between(0.5, 4)));
    }
  } else if (dot(from.in, to.in) == 0) {
    const Point corner = from.at + from.in * dot(to.at - from.at, from.in);
    guide.push_back(between(between(from.at, to.at), corner, chance.between(0.3, 1)));
  }
  guide.push_back(to.at);
}

Points guide_along(const Route& route, const RiverTerms& terms, Chance& chance) {
  const Table& table = terms.fixed.table;
  const auto edge_gate = [&](int segment) {
    return gate_on(table.zone(segment), chance.one_of(table.edges_of(segment)), chance);
  };
  Gate from = edge_gate(route.front());
  Points guide{from.at};
  for (std::size_t i = 0; i + 1 < route.size(); ++i) {
    const Box segment = table.zone(route[i]);
    const Gate to = gate_on(segment, side_towards(segment, table.zone(route[i + 1])), chance);
    cross_segment(guide, segment, from, to, chance);
    from = {to.at, to.in * -1};
  }
  const Box last = table.zone(route.back());
  if (!terms.host) {
    cross_segment(guide, last, from, edge_gate(route.back()), chance);
    return guide;
  }
  const Point mouth = nearest_station(terms.host->points, chance.within(last)).at;
  if (route.size() == 1) guide.push_back(between(from.at + from.in * (distance(from.at, mouth) / 2), mouth, 0.3));
  guide.push_back(mouth);
  return guide;
}

// Long legs swing from side to side, but some are left straight where an island is wanted.
Points wandering(const Points& guide, const RiverTerms& terms, Chance& chance) {
  Points corners{guide.front()};
  double hand = chance.happens(0.5) ? 1 : -1;
  for (std::size_t i = 1; i < guide.size(); ++i) {
    const Point leg = guide[i] - guide[i - 1];
    const bool for_an_island = terms.splits_in(terms.fixed.table.zone_at(between(guide[i - 1], guide[i])));
    const int swings =
        for_an_island && chance.happens(0.7) ? 1 : static_cast<int>(length(leg) / chance.between(5.5, 8));
    for (int swing = 1; swing < swings; ++swing) {
      hand = -hand;
      corners.push_back(guide[i - 1] + leg * (1.0 * swing / swings) +
                        left_of(unit(leg)) * (hand * chance.between(0.7, 2.2)));
    }
    corners.push_back(guide[i]);
  }
  return corners;
}

// Each corner becomes the widest arc that its legs allow. Two that turn far the same way keep a straight between.
Points with_arcs(const Points& corners, const RiverRules& rules) {
  const int last = count_of(corners) - 1;
  std::vector<double> turns(corners.size());
  for (int i = 1; i < last; ++i) {
    const Point before = corners[i] - corners[i - 1];
    const Point after = corners[i + 1] - corners[i];
    turns[i] = std::atan2(cross(before, after), dot(before, after));
  }
  const auto share_of_leg = [&](int corner, int other) {
    const double leg = distance(corners[corner], corners[other]);
    if (other == 0 || other == last) return leg * 0.9;
    const bool one_bend = std::abs(turns[corner] + turns[other]) * 180 / pi > rules.greatest_bend * 0.85;
    return std::max(0.1, leg - (one_bend ? 3 : 0)) * std::abs(turns[corner]) /
           (std::abs(turns[corner]) + std::abs(turns[other]) + 1e-6);
  };
  constexpr int steps = 16;
  Points line{corners.front()};
  for (int i = 1; i < last; ++i) {
    if (std::abs(turns[i]) < 0.01) continue;
    const double tangent = std::min(share_of_leg(i, i - 1), share_of_leg(i, i + 1));
    const Point forward = unit(corners[i] - corners[i - 1]);
    const Point start = corners[i] - forward * tangent;
    const Point pivot = start + left_of(forward) * (tangent / std::tan(turns[i] / 2));
    for (int step = 0; step <= steps; ++step) line.push_back(pivot + turned(start - pivot, turns[i] * step / steps));
  }
  line.push_back(corners.back());
  return line;
}

// Legal, but ugly: it creeps along the table's edge.
bool hugs_an_edge(const Table& table, const Points& course) {
  for (int i = 0; i < count_of(course); ++i) {
    const double wanted = std::min(3.0, 0.6 * std::min(i, count_of(course) - 1 - i));
    if (table.distance_from_edge(course[i]) < wanted - 0.01) return true;
  }
  return false;
}

double merit_of(const Battlefield& field, const RiverTerms& terms, const Points& course) {
  const Table& table = field.table;
  double merit = std::min(line_length(course), 45.0) / 5;
  const auto under = segments_under(table, course);
  for (const int segment : std::set(under.begin(), under.end())) merit += terms.has_chit(segment) ? 15 : 0;
  if (table.edge_at(course.front()) == table.edge_at(course.back())) merit -= 5;
  for (const Feature* piece : field.all(is_movable)) {
    const Box near = bounds(piece->points).grown(terms.width);
    const auto floods = [&](Point at) { return near.holds(at) && piece->gap_to(at) < (terms.width / 2) + 0.3; };
    if (std::ranges::any_of(course, floods)) merit -= 2.5;
  }
  return merit;
}

// In by one edge and out by the same. It is all that a lone chit may have, and chance seldom hits on it.
Points plain_loop(const RiverTerms& terms) {
  const Box segment = terms.fixed.table.zone(terms.segment);
  for (const Edge edge : terms.fixed.table.edges_of(terms.segment)) {
    const Point from = on_edge(segment, edge, 0.1);
    const Point to = on_edge(segment, edge, 0.9);
    const Point lean = unit(to - from) * 1.5;
    for (const double share : {0.6, 0.4, 0.8}) {
      const Point deep = inward(edge) * (share * std::abs(dot(segment.high - segment.low, inward(edge))));
      Points course = paced(with_arcs({from, from + deep + lean, to + deep - lean, to}, terms.rules));
      if (!terms.fault(course)) return course;
    }
  }
  return {};
}

}  // namespace

Points propose_course(const Battlefield& field, const RiverTerms& terms, Chance chance) {
  constexpr int enough = 12;
  constexpr int patience = 600;
  Points best;
  double best_merit = 0;
  for (int tries = 0, found = 0; tries < patience && found < enough; ++tries) {
    const Route route = any_route(terms, chance);
    if (route.empty()) continue;
    const Points guide = guide_along(route, terms, chance);
    Points course = paced(with_arcs(wandering(guide, terms, chance), terms.rules));
    if (course.size() < 3 || hugs_an_edge(field.table, course)) continue;
    course = paced(ended_at_water(terms.fixed, course));
    if (terms.fault(course)) continue;
    ++found;
    if (const double merit = merit_of(field, terms, course) + chance.fraction(); best.empty() || merit > best_merit) {
      best = course;
      best_merit = merit;
    }
  }
  return best.empty() ? plain_loop(terms) : best;
}

}  // namespace vedette::chaos
