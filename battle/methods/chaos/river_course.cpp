#include "battle/methods/chaos/river_course.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/courses.hpp"

namespace vedette::chaos {
namespace {

constexpr double shortest_course = 8;  // leaves room for its crossing
// In radians to the inch. Points are kept to hundredths, so a straight line seems to turn a little.
constexpr double as_good_as_straight = 0.02;

// A bend ends where the line straightens, or turns the other way.
Fault too_winding(const RiverRules& rules, const Points& line) {
  const Points steps = resampled(line, 1);
  double bend = 0;
  for (std::size_t i = 2; i < steps.size(); ++i) {
    const Point before = steps[i - 1] - steps[i - 2];
    const Point after = steps[i] - steps[i - 1];
    const double turn = std::atan2(cross(before, after), dot(before, after));
    if (std::abs(turn) > (length(after) / rules.least_radius) + 0.01)
      return phrase("a river never curves with a radius under {}", Inches{rules.least_radius});
    bend = std::abs(turn) < as_good_as_straight || turn * bend < 0 ? turn : bend + turn;
    if (std::abs(bend) * 180 / pi > rules.greatest_bend)
      return fmt::format("no bend turns more than {} degrees without a straight in it", figure(rules.greatest_bend));
  }
  return std::nullopt;
}

bool is_open_water(const Feature& feature) { return feature.is_watercourse() || feature.kind == Kind::waterway; }

bool ends_in_the_sea(const Battlefield& field, Point end) {
  return std::ranges::any_of(field.all(Kind::waterway), [&](const Feature* sea) { return sea->gap_to(end) < 0.05; });
}

Fault wrong_ends(const RiverTerms& terms, const Points& course) {
  const Table& table = terms.fixed.table;
  if (!table.edge_at(course.front())) return "a river starts at a table edge";
  if (terms.host) {
    if (terms.host->gap_to(course.back()) > -0.02) return "a tributary must flow into " + terms.host->label();
  } else if (!table.edge_at(course.back()) && !ends_in_the_sea(terms.fixed, course.back())) {
    return "a river flows on until it reaches a table edge";
  }
  return std::nullopt;
}

Fault wrong_segments(const RiverTerms& terms, const Points& course) {
  const Table& table = terms.fixed.table;
  const auto segments = segments_under(table, course);
  if (!has(segments, terms.segment)) return fmt::format("it must run through segment {}", terms.segment);
  for (std::size_t i = 0; i < segments.size(); ++i) {
    if (!terms.may_enter(segments[i])) return fmt::format("segment {} has no river chit", segments[i]);
    if (i > 0 && !table.adjacent(segments[i - 1], segments[i])) return "it passes between segments by a shared side";
  }
  return std::nullopt;
}

// Only its mouth may touch other water, and only its ends the table's edge.
Fault strays(const RiverTerms& terms, const Feature& line, bool has_ends) {
  const Table& table = terms.fixed.table;
  const Points steps = resampled(line.points, 0.5);
  const auto waters = terms.fixed.all(is_open_water);
  for (int i = 0; i < count_of(steps); ++i) {
    const Point at = steps[i];
    const double to_mouth = (count_of(steps) - 1 - i) * 0.5;
    const bool near_an_end = has_ends && std::min(i * 0.5, to_mouth) < line.width + 1;
    if (!near_an_end && table.distance_from_edge(at) < line.width / 2)
      return "between its ends, both banks stay on the table";
    for (const Feature* water : waters) {
      const bool joins = terms.host ? water->id == terms.host->id : water->kind == Kind::waterway;
      if (has_ends && joins && to_mouth < water->width + line.width + 1.5) continue;
      if (water->gap_to(at) < (line.width / 2) + 0.6) return "it must keep clear of " + water->label();
    }
  }
  return obstructed(terms.fixed, line);
}

// The channels swing out in two equal arches. The shore is what their inner banks leave dry.
Island island_from(const RiverTerms& terms, const Points& course, int fork, int steps) {
  const double channel = terms.width * terms.rules.channel_share;
  Island island{terms.fixed.table.zone_at(course[fork + (steps / 2)]), fork, fork + steps};
  std::array<Points, 2> banks;
  for (int i = 0; i <= steps; ++i) {
    const Point at = course[fork + i];
    const Point left = left_of(unit(course[fork + i + 1] - course[fork + i - 1]));
    const double out = std::sin(pi * i / steps) * (terms.rules.island_breadth + channel) / 2;
    for (const int side : {0, 1}) {
      const Point away = left * (side == 0 ? 1 : -1);
      island.channels.at(side).push_back(at + away * out);
      if (const double dry = out - (channel / 2) - 0.05; dry > 0.1) banks.at(side).push_back(at + away * dry);
    }
  }
  for (Points& line : island.channels) line = rounded(line);
  island.shore = banks[0];
  island.shore.insert(island.shore.end(), banks[1].rbegin(), banks[1].rend());
  island.shore = rounded(smoothed_outline(island.shore, 1));
  return island;
}

bool is_sound(const RiverTerms& terms, const Island& island) {
  const double width = terms.width * terms.rules.channel_share;
  return island.shore.size() > 2 && std::ranges::all_of(island.channels, [&](const Points& points) {
           if (!terms.fixed.table.zone(island.segment).holds(bounds(points)) || too_winding(terms.rules, points))
             return false;
           const Feature channel{.kind = Kind::river, .points = points, .width = width};
           const auto crosses = [&](const Feature* way) { return way->gap_to(points, width) < width; };
           return std::ranges::none_of(terms.fixed.all(&Feature::is_way), crosses) && !strays(terms, channel, false);
         });
}

}  // namespace

Fault RiverTerms::fault(const Points& course) const {
  if (line_length(course) < shortest_course) return phrase("a river is at least {} long", Inches{shortest_course});
  if (line_length(course) > longest) return phrase("your scenery has only {} left", Inches{std::floor(longest)});
  Fault broken = wrong_ends(*this, course);
  if (!broken) broken = too_winding(rules, course);
  if (!broken) broken = wrong_segments(*this, course);
  if (!broken) broken = broken_line(fixed.table, course);
  if (!broken) broken = strays(*this, {.kind = Kind::river, .points = course, .width = width}, true);
  if (broken || !must_split) return broken;
  const auto islands = islands_on(paced(course));
  for (const int under : segments_under(fixed.table, course)) {
    if (splits_in(under) && find_by(islands, &Island::segment, under) == nullptr)
      return phrase("segment {} has two river chits, so it needs a fairly straight {} there for an island", under,
                    Inches{rules.island_reach});
  }
  return std::nullopt;
}

std::vector<Island> RiverTerms::islands_on(const Points& course) const {
  const int steps = static_cast<int>(std::lround(rules.island_reach));
  std::vector<Island> islands;
  for (const int under : segments_under(fixed.table, course)) {
    if (!splits_in(under) || find_by(islands, &Island::segment, under) != nullptr) continue;
    std::vector<int> forks;
    for (int fork = islands.empty() ? 2 : islands.back().meeting + 2; fork + steps + 2 < count_of(course); ++fork) {
      if (fixed.table.zone_at(course[fork + (steps / 2)]) == under) forks.push_back(fork);
    }
    const Point middle = fixed.table.zone(under).centre();
    std::ranges::stable_sort(forks, {}, [&](int fork) { return distance(course[fork + (steps / 2)], middle); });
    for (const int fork : forks) {
      Island island = island_from(*this, course, fork, steps);
      if (!is_sound(*this, island)) continue;
      islands.push_back(std::move(island));
      break;
    }
  }
  return islands;
}

Points RiverTerms::tidied(Points course) const {
  const Table& table = fixed.table;
  for (const bool mouth : {false, true}) {
    const Point end = mouth ? course.back() : course.front();
    const Point meant = mouth && host ? nearest_station(host->points, end).at : table.on_nearest_edge(end);
    if (distance(end, meant) > 3 || (mouth && ends_in_the_sea(fixed, end))) continue;
    const double whole = line_length(course);
    course = bent(course, mouth ? whole : 0, meant - end, std::min(whole, 14.0));
  }
  for (Point& at : course) at = table.box().nearest(at);
  return course;
}

std::vector<int> segments_under(const Table& table, const Points& line) {
  auto segments = mapped(resampled(line, 0.2), [&](Point at) { return table.zone_at(at); });
  segments.erase(std::unique(segments.begin(), segments.end()), segments.end());
  return segments;
}

Points paced(const Points& course) { return rounded(resampled(course, 1)); }

}  // namespace vedette::chaos
