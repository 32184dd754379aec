#include "battle/ground/map_features.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/courses.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/landmarks.hpp"
#include "battle/ground/laying.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/road_finding.hpp"

namespace vedette {
namespace {

// Where a bearing on the map leaves the table. The diagonals go to the corners, whatever the table's shape.
Point exit_for(const Table& table, double bearing) {
  const Point out = on_bearing(bearing + table.north);
  const bool by_a_flank = std::abs(out.x) > std::abs(out.y) + 1e-9;
  const Point square = out * (1 / std::max(std::abs(out.x), std::abs(out.y)));
  const double share = std::clamp((1 + (by_a_flank ? square.y : square.x)) / 2, 0.15, 0.85);
  const Edge edge = by_a_flank ? (out.x < 0 ? Edge::left : Edge::right) : (out.y < 0 ? Edge::bottom : Edge::top);
  return on_edge(table.box(), edge, share);
}

bool is_flank(Edge edge) { return edge == Edge::left || edge == Edge::right; }

void lay_coast(Setup& setup, double bearing) {
  const Table& table = setup.field.table;
  const Edge edge = edge_towards(table, bearing);
  const Point start = on_edge(table.box(), edge, 0);
  const Point end = on_edge(table.box(), edge, 1);
  // On a small table the sea gives way, so that there is still room to deploy.
  const double scale = std::min(1.0, (is_flank(edge) ? table.width : table.depth) / 60);
  const Point out = inward(edge) * (setup.rules.ground.sea_depth * scale);
  Chance chance = setup.dice.decoration("coast");
  const Points shore = meander({start + out, end + out}, 1.8 * scale, table.box(), chance);
  Points sea = shore;
  sea.insert(sea.end(), {end, start});
  setup.field.add({.kind = Kind::waterway, .points = rounded(sea), .tags = {Tag::from_map}});
  setup.field.add(beach_along(shore, edge, setup.rules.ground.beach_depth * scale)).tags = {Tag::from_map};
}

// The ends of a river and a point in its middle.
Points river_guide(const Battlefield& field, const Course& course, std::optional<double> coast, Chance& chance) {
  const Table& table = field.table;
  const Box box = table.box();
  Point from = course.crossed ? on_edge(box, Edge::left, 0.5) : exit_for(table, course.from);
  Point to = course.crossed ? on_edge(box, Edge::right, 0.5)
                            : exit_for(table, course.to.value_or(coast.value_or(course.from + 180)));
  if (coast && table.nearest_edge(from) == table.nearest_edge(exit_for(table, *coast))) std::swap(from, to);
  const Edge from_edge = table.nearest_edge(from);
  const Edge to_edge = table.nearest_edge(to);
  if (!course.to && !course.crossed && field.has_any(Kind::river)) {
    const Feature& main = *field.all(Kind::river).front();
    if (main.gap_to(from) < 10) from = clear_exit(field, from);
    // Towards the middle, but not so far that the two run side by side.
    const double abreast = nearest_station(main.points, from).along;
    const double to_middle = (line_length(main.points) / 2) - abreast;
    const double slant = std::max(6.0, main.gap_to(from) * 0.6);
    const Point mouth = station_at(main.points, abreast + std::clamp(to_middle, -slant, slant)).at;
    return {from, between(from + inward(table.nearest_edge(from)) * 4, mouth, 0.4), mouth};
  }
  if (is_flank(from_edge) && to_edge == opposite(from_edge)) {
    for (Point* end : {&from, &to})
      end->y = box.height() * (0.5 + (((end->y / box.height()) - 0.5) * 0.3) + chance.between(-0.05, 0.05));
    return {from, box.centre(), to};
  }
  // An army that follows a river marches along one bank, so the river keeps to a flank.
  bool keeps_left = std::abs(from.x + to.x - box.width()) < 1 ? chance.happens(0.5) : from.x + to.x < box.width();
  if (const Edge sea = table.nearest_edge(exit_for(table, coast.value_or(0))); coast && is_flank(sea) && sea != to_edge)
    keeps_left = sea == Edge::right;
  if (to_edge == from_edge) {
    const Point along = left_of(inward(from_edge)) * (std::min(box.width(), box.height()) * 0.25);
    const Point middle = box.grown(-length(along) - 2).nearest(between(from, to));
    const Point foot = table.abreast_on(from_edge, middle);
    return {foot + along, foot + inward(from_edge) * (length(along) * 2), foot - along};
  }
  for (Point* end : {&from, &to}) {
    if (!is_flank(table.nearest_edge(*end))) end->x = (end->x * 0.3) + (box.width() * (keeps_left ? 0.07 : 0.63));
  }
  return {from, between(between(from, to), box.centre(), to_edge == opposite(from_edge) ? 0.05 : 0.25), to};
}

// The same for water that is a landmark, which keeps its place and the way that it flows.
Points landmark_guide(const Setup& setup, const Landmark& landmark) {
  const Battlefield& field = setup.field;
  const Box box = field.table.box();
  const Point middle = box.grown(-4).nearest(place_of_landmark(setup, landmark));
  const Point flow = on_bearing(landmark.runs.value_or(landmark.lies.value_or(0) + 90) + field.table.north);
  const auto exit_towards = [&](Point way) {
    const Point end = crossings({middle, middle + way * (box.width() + box.height())}, closed(box.corners())).at(0).at;
    return field.table.on_nearest_edge(box.grown(-3).nearest(end) - inward(field.table.nearest_edge(end)) * 2);
  };
  Points guide{exit_towards(flow * -1), middle, exit_towards(flow)};
  const auto is_its_source = [&](const Feature& sea) { return sea.kind == Kind::waterway && sea.gap_to(guide[0]) < 1; };
  if (field.has_any(is_its_source)) std::ranges::reverse(guide);
  return guide;
}

void lay_river(Setup& setup, const Course& course) {
  const Battlefield& field = setup.field;
  const Site& site = *setup.encounter.site;
  const Landmark* landmark = site.landmark_for(course);
  Chance chance = setup.dice.decoration("map-river").branch(count_of(field.features));
  Points guide = landmark != nullptr && !course.crossed ? landmark_guide(setup, *landmark)
                                                        : river_guide(field, course, site.coast, chance);
  const auto aside = course.crossed ? river_before_the_landmarks(setup) : std::nullopt;
  for (Point& at : guide) at.y = aside.value_or(at.y);
  Feature river = line_of(setup, course.kind, {Tag::from_map});
  river.name = course.name;
  if (course.width > 0) river.width = course.width;
  if (!course.bridged) river.tags.insert(Tag::unbridged);
  if (landmark != nullptr) {
    river.tags.merge(feature_for(*landmark).tags);
    river.like = landmark->like;
    if (landmark->size > 0) river.width = std::min(landmark->size, std::min(field.table.width, field.table.depth) / 8);
  }
  for (int tries = 0; tries < 12; ++tries) {
    const Points whole = meander(guide, landmark != nullptr || aside ? 2 : 3.5, field.table.box().grown(-3), chance);
    // The river that the attacker crosses stays between the armies even where another meets it.
    river.points = course.crossed ? whole : ended_at_water(field, whole);
    // On a narrow table a tributary's bend towards the middle can double back on itself.
    if (broken_line(field.table, river.points)) river.points = {river.points.front(), river.points.back()};
    if (line_length(river.points) > 8 && !obstructed(field, river)) break;
    if (tries > 2 && !course.crossed)
      guide.front() = clear_exit(field, guide.front() + chance.within({{-9, -9}, {9, 9}}));
  }
  lay(setup, std::move(river));
}

// An exit near the map's, on the same bank as `inland` if that is not far out of the way.
Point road_exit(const Battlefield& field, double bearing, Point inland) {
  const Point wanted = exit_for(field.table, bearing);
  const Edge edge = field.table.nearest_edge(wanted);
  const auto exits = mapped(std::array{0.0, 8.0, -8.0},
                            [&](double aside) { return clear_exit(field, wanted + left_of(inward(edge)) * aside); });
  return std::ranges::min(exits, {}, [&](Point at) {
    const double wrong_edge = exit_edge(field, at) == edge ? 0 : 100;
    return distance(at, wanted) + wrong_edge + (16.0 * rivers_between(field, inland, at + inward(edge) * 0.5));
  });
}

void lay_way(Setup& setup, const Course& course) {
  const Battlefield& field = setup.field;
  Feature way = line_of(setup, course.kind, {Tag::from_map});
  way.name = course.name;
  const Point middle = field.table.box().centre();
  Points stops{road_exit(field, course.from, middle)};
  const auto others = field.all(course.kind);
  if (!course.to && !others.empty()) {
    const Points& main = others.front()->points;
    stops.push_back(station_at(main, line_length(main) * 0.58).at);
  } else {
    stops.push_back(road_exit(field, course.to.value_or(course.from + 180), between(stops.front(), middle, 0.2)));
    if (exit_edge(field, stops.front()) == exit_edge(field, stops.back())) {
      stops.back() = road_exit(field, course.from + 180, middle);
    }
    const bool cuts_a_corner = distance(between(stops.front(), stops.back()), middle) > field.table.depth / 4;
    const Point inner = between(between(stops.front(), stops.back()), middle, 0.6);
    if (cuts_a_corner && rivers_between(field, stops.front(), inner) == 0) stops.insert(stops.begin() + 1, inner);
  }
  const Chance chance = setup.dice.decoration("map-road").branch(count_of(field.features));
  if (course.kind == Kind::road && others.empty()) {
    Points by_landmarks = stops_at_landmarks(setup, stops.front(), stops.back());
    by_landmarks.insert(by_landmarks.begin(), stops.front());
    by_landmarks.push_back(stops.back());
    if (by_landmarks.size() > 2 && line_length(by_landmarks) < 1.6 * line_length(stops))
      way.points = find_road(field, way, by_landmarks, chance);
  }
  if (way.points.empty() || doubles_back(way.points)) way.points = find_road(field, way, stops, chance);
  // On a narrow table the detour towards the middle can double back on itself.
  if (broken_line(field.table, way.points)) way.points = find_road(field, way, {stops.front(), stops.back()}, chance);
  if (course.kind == Kind::railroad) {
    way.tags.insert(Tag::major);
    way.owner = setup.encounter.site->owner;
  }
  lay(setup, std::move(way));
}

void place_city_or_fort(Setup& setup, Kind kind, Limits limits) {
  const Battlefield& field = setup.field;
  if (field.has_any(kind)) return;
  const Feature place = city_or_fort(setup, kind, limits);
  const auto owner = setup.encounter.site->owner;
  // A place that is being relieved lies beyond its besiegers.
  const auto& situation = field.briefing.situation;
  const bool is_cut_off = situation && situation->prize == Prize::siege_lines && !situation->who_starts(Start::walls);
  const BattleSide keeper = is_cut_off ? *situation->defender : owner.value_or(opponent(field.attacker));
  if (is_cut_off && (kind == Kind::fort || !setup.encounter.site->fort)) limits.wholly_in = field.half_of(keeper);
  const Point rear = on_edge(field.table.box().grown(-4), field.edge_of(keeper), 0.5);
  // A fort is on the same bank as its city.
  const Point home = field.has_any(Kind::town) ? field.all(Kind::town).front()->centre() : rear;
  const Liking liking = [&](Point at) {
    const double on_the_coast = nearness(field, at, 16, [](const Feature& each) { return each.kind == Kind::beach; });
    return (2.5 * at_depth(field, keeper, at, is_cut_off ? 0.12 : 0.25)) + natural_liking(field, kind, at) +
           on_the_coast - (field.whose_half(at) == keeper ? 0 : 4) - (5.0 * rivers_between(field, home, at)) -
           (2 * std::abs(at.x - home.x) / field.table.width);
  };
  place_regardless(setup, place, limits, {liking});
}

}  // namespace

Edge edge_towards(const Table& table, double bearing) { return table.nearest_edge(exit_for(table, bearing)); }

Feature beach_along(const Points& shore, Edge edge, double width) {
  Points outline = rounded(moved(shore, inward(edge) * width));
  outline.insert(outline.end(), shore.rbegin(), shore.rend());
  return {.kind = Kind::beach, .points = outline};
}

void lay_map_features(Setup& setup, const LimitsByKind& limits_for) {
  if (!setup.encounter.site || on_kept_ground(setup.field)) return;
  const Site& site = *setup.encounter.site;
  if (site.coast && !setup.field.has_any(Kind::waterway)) lay_coast(setup, *site.coast);
  auto courses = site.courses;
  for (const Landmark& each : site.landmarks) {
    const auto is_it = [&](const Course& course) { return site.landmark_for(course) == &each; };
    if (each.is_water() && std::ranges::none_of(courses, is_it))
      courses.push_back({.kind = each.kind, .name = each.name, .bridged = setup.landscape().bridges});
  }
  // Water before ways, and what runs through before what ends here and must join it.
  const auto is_water = [](const Course& course) { return course.kind == Kind::river || course.kind == Kind::stream; };
  std::ranges::stable_sort(courses, {}, [](const Course& course) {
    return std::tuple(course.kind != Kind::river, !course.crossed, !course.to);
  });
  // A region may have more rivers than a small table has room for.
  const auto may_be_left_out = [&](const Course& course) {
    return course.kind == Kind::river && !course.crossed && site.landmark_for(course) == nullptr;
  };
  const auto must_be_there = [&](const Course& course) {
    return course.kind == Kind::river && !may_be_left_out(course);
  };
  auto room = std::max(1, static_cast<int>(setup.field.table.depth / setup.rules.ground.depth_for_a_river)) -
              std::ranges::count_if(courses, must_be_there);
  for (const Course& course : filtered(courses, is_water)) {
    if (!may_be_left_out(course) || room-- > 0) lay_river(setup, course);
  }
  place_landmarks(setup, limits_for);
  for (const Course& course : filtered(courses, std::not_fn(is_water))) lay_way(setup, course);
  place_named_crossings(setup);
  if (!site.city.empty()) place_city_or_fort(setup, Kind::town, limits_for(Kind::town));
  if (site.fort) place_city_or_fort(setup, Kind::fort, limits_for(Kind::fort));
}

}  // namespace vedette
