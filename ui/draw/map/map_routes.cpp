#include "ui/draw/map/map_routes.hpp"

#include <set>

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"
#include "ui/draw/map/closed_seams.hpp"
#include "ui/draw/map/map_ground.hpp"

namespace vedette {
namespace {

// Among more, a junction is too small to see, and finding them all is slow.
constexpr std::size_t most_routes_joined = 80;

// A smooth line through the route's points. A river also winds between them, the same way at every zoom.
Points drawn_course(const Route& route) {
  Points curve = curve_through(route.course, 10);
  if (route.kind != Kind::river) return curve;
  const double reach = line_length(curve) / static_cast<double>(route.course.size());
  Points course = resampled(curve, reach / 18);
  const Points straight = course;
  for (std::size_t i = 1; i + 1 < course.size(); ++i) {
    const auto along = static_cast<double>(i);
    const double swing = std::sin(along * 0.47) + (0.6 * std::sin((along * 0.83) + 1)) + (0.8 * std::sin(along * 0.19));
    const double from_ends = std::min(1.0, static_cast<double>(std::min(i, course.size() - 1 - i)) / 6);
    course[i] += left_of(unit(straight[i + 1] - straight[i - 1])) * (swing * from_ends * reach * 0.028);
  }
  return smoothed_line(course, 1);
}

// The windings of two rivers are their own, so one that flows into another is ended exactly on it.
void join_tributary(Points& tributary, const Points& main, double reach) {
  if (!bounds(main).grown(reach).holds(tributary.back()) || nearest_station(main, tributary.back()).offset > reach ||
      distance(main.front(), tributary.back()) < reach)
    return;
  const auto is_near_the_end = [&](const Station& met) { return distance(met.at, tributary.back()) < 2 * reach; };
  const Box about_the_end = box_round(tributary.back(), Point{4, 4} * reach);
  const auto passes_by = [&](Point a, Point b) { return box_between(a, b).meets(about_the_end); };
  const auto first_near = std::adjacent_find(main.begin(), main.end(), passes_by);
  const auto last_near = std::adjacent_find(main.rbegin(), main.rend(), passes_by).base();
  if (first_near >= last_near) return;
  const auto met = filtered(crossings(tributary, {first_near, last_near}), is_near_the_end);
  if (met.empty()) return tributary.push_back(nearest_station(main, tributary.back()).at);
  const Station first = std::ranges::min(met, {}, &Station::along);
  for (double left = line_length(tributary); tributary.size() > 2 && left > first.along; tributary.pop_back())
    left -= distance(tributary.back(), tributary[tributary.size() - 2]);
  tributary.push_back(first.at);
}

bool is_at_sea(const Map& map, Point at) {
  return map.region_at(at) == nullptr &&
         std::ranges::any_of(map.survey().seas, [&](const Sea& sea) { return encloses(sea.shape, at); });
}

void join_rivers(std::vector<MapRoutes::Drawn>& routes, const Map& map) {
  for (MapRoutes::Drawn& river : routes) {
    if (river.route->kind != Kind::river) continue;
    const double reach = 0.3 * line_length(river.route->course) / count_of(river.route->course);
    for (const MapRoutes::Drawn& main : routes) {
      if (&main != &river && main.route->kind == Kind::river) join_tributary(river.line, main.line, reach);
    }
    // A mouth stops at the shore.
    const std::size_t least = river.line.size() * 3 / 4;
    while (river.line.size() > std::max<std::size_t>(least, 2) && is_at_sea(map, river.line[river.line.size() - 2]))
      river.line.pop_back();
  }
}

// Bowed as little as will keep it off the land.
Points sea_lane_between(const Map& map, Point from, Point to) {
  const auto bowed = [&](double bow) {
    const Point out = left_of(to - from) * bow;
    return smoothed_line({from, between(from, to, 0.12) + out, between(from, to, 0.88) + out, to}, 4);
  };
  const auto land_crossed = [&](double bow) {
    const Points samples = resampled(bowed(bow), distance(from, to) / 24);
    return static_cast<double>(std::ranges::count_if(samples, [&](Point at) { return !is_at_sea(map, at); })) +
           (10 * std::abs(bow));
  };
  constexpr std::array bows{0.0, 0.1, -0.1, 0.2, -0.2, 0.35, -0.35};
  const auto costs = mapped(bows, land_crossed);
  return bowed(bows.at(std::ranges::min_element(costs) - costs.begin()));
}

}  // namespace

MapRoutes::MapRoutes(const Map& map, const Lens& lens, const std::vector<int>& in_sight)
    : from_afar_(in_sight.size() > most_regions_outlined) {
  double longest = 1;
  for (const Route& route : map.survey().routes) {
    if (route.kind == Kind::river) longest = std::max(longest, line_length(route.course));
    // From afar, windings would be too small to see, and slower to draw than all the land.
    if (bounds(route.course).meets(lens.ground()))
      routes_.push_back({&route, from_afar_ ? curve_through(route.course, 2) : drawn_course(route)});
  }
  const bool is_close = routes_.size() <= most_routes_joined && !from_afar_;
  if (is_close) join_rivers(routes_, map);
  for (Drawn& drawn : routes_) {
    drawn.line = lens.to_page(drawn.line);
    drawn.widest = 1.2 + (2.2 * std::sqrt(line_length(drawn.route->course) / longest));
  }
  if (!from_afar_)
    closed_borders_ = mapped(closed_seams(map, in_sight), [&](const Points& seam) { return lens.to_page(seam); });
  for (const Border& border : map.survey().borders) {
    if (border.telegraph) telegraphs_.push_back(lens.to_page(Points{map.region(border.a).at, map.region(border.b).at}));
    if (!border.sea_lane) continue;
    const Region& a = map.region(border.a);
    const Region& b = map.region(border.b);
    if (bounds({a.at, b.at}).grown(border.length).meets(lens.ground()))
      sea_lanes_.push_back(
          lens.to_page(is_close && a.at != b.at ? sea_lane_between(map, a.at, b.at) : Points{a.at, b.at}));
  }
}

void MapRoutes::keep_off(Lettering& lettering) const {
  if (from_afar_) return;
  for (const Drawn& drawn : routes_) lettering.shun(drawn.line, drawn.route->kind == Kind::road ? 1 : 2);
}

void MapRoutes::name_rivers(Lettering& lettering) const {
  for (const auto& [route, line, widest] : routes_) {
    if (route->kind == Kind::river && !route->name.empty())
      lettering.write_along(route->name, {.size = 11, .colour = palette::water_ink, .italic = true, .spacing = 0.6},
                            line, 8);
  }
}

void MapRoutes::draw(Canvas& canvas) const {
  for (const Points& line : closed_borders_) draw_closed_border(canvas, line);
  for (const Points& line : sea_lanes_) draw_sea_lane(canvas, line);
  for (const Points& line : telegraphs_) draw_telegraph(canvas, line);
  std::vector<Points> valleys;
  for (const Drawn& drawn : routes_) {
    if (drawn.route->kind == Kind::river && !from_afar_) valleys.push_back(with_fewer_corners(drawn.line));
  }
  canvas.lines(valleys, {palette::leaves.faded(0.22), 11, {}, true});
  canvas.lines(valleys, {palette::leaves.faded(0.3), 6, {}, true});
  for (const auto& [route, line, widest] : routes_) {
    if (from_afar_ && route->kind == Kind::river) {
      canvas.line(line, {palette::water_ink.towards(palette::water, 0.25), 1.3});
    } else {
      draw_route(canvas, route->kind, line, widest);
    }
  }
}

void draw_route(Canvas& canvas, Kind kind, const Points& line, double widest) {
  if (kind == Kind::road) {
    canvas.line(line, {palette::road_ink.faded(0.9), 1, {3.5, 2.6}});
  } else if (kind == Kind::railroad) {
    canvas.line(line, {palette::ink, 2.6, {}, true});
    canvas.line(line, {palette::paper, 1.3, {4, 4}, true});
  } else {
    // Each stroke starts further downstream and is wider than the last.
    constexpr int widenings = 6;
    for (int step = 0; step < widenings; ++step) {
      canvas.line(
          {line.begin() + (count_of(line) * step / (widenings + 2)), line.end()},
          {palette::water_ink.towards(palette::water, 0.25), widest * (0.55 + (0.45 * step / (widenings - 1)))});
    }
  }
}

void draw_closed_border(Canvas& canvas, const Points& line) {
  canvas.line(line, {palette::ink.faded(0.7), 1});
  canvas.line(line, {palette::ink.faded(0.7), 4.5, {1, 4}, true});
}

void draw_telegraph(Canvas& canvas, const Points& line) {
  canvas.line(line, {palette::ink.faded(0.65), 0.5});
  canvas.line(line, {palette::ink.faded(0.65), 2.2, {0.1, 9}});
}

void draw_sea_lane(Canvas& canvas, const Points& line) {
  canvas.line(line, {palette::water_ink.faded(0.85), 1.4, {0.1, 4}});
}

}  // namespace vedette
