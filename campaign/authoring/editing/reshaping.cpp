#include "campaign/authoring/editing/reshaping.hpp"

#include "base/geometry/lines.hpp"
#include "campaign/authoring/editing/references.hpp"
#include "campaign/authoring/editing/survey.hpp"
#include "campaign/authoring/shapes/seams.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "campaign/model/rings.hpp"

namespace vedette::editing {
namespace {

constexpr double hair_width = 0.03;

// Cutting shapes that were rounded to hundredths leaves threads of ground, and of holes, that are no part of anything.
bool is_a_sliver(const Points& ring) {
  return ring.size() < 3 || area(ring) < hair_width / 2 * line_length(closed(ring));
}

// It also leaves hairs on an outline, which go out and come straight back.
Points without_hairs(Points ring) {
  for (std::size_t at = 0, sound = 0; ring.size() > 3 && sound < ring.size(); at %= ring.size()) {
    const Point before = ring[(at + ring.size() - 1) % ring.size()] - ring[at];
    const Point after = ring[(at + 1) % ring.size()] - ring[at];
    const bool doubles_back = dot(before, after) >= 0 &&
                              std::abs(cross(before, after)) <= hair_width * std::max(length(before), length(after));
    if (doubles_back) ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
    at += doubles_back ? 0 : 1;
    sound = doubles_back ? 0 : sound + 1;
  }
  return ring;
}

Points part_of_line(const Points& line, double from, double to) {
  Points part{station_at(line, from).at};
  double along = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    along += distance(line[i - 1], line[i]);
    if (along > from + 0.02 && along < to - 0.02) part.push_back(line[i]);
  }
  part.push_back(station_at(line, to).at);
  return rounded(part);
}

// What is left of a route on either side of the regions that are gone.
std::vector<Route> stretches_without(const Map& map, const Route& route, const std::map<RegionId, RegionId>& heirs) {
  const auto is_gone = [&](const RegionId& id) { return heirs.contains(id) && !heirs.at(id); };
  if (std::ranges::none_of(route.through, is_gone)) return {route};
  const auto along = [&](const RegionId& id) { return nearest_station(route.course, map.region(id).at).along; };
  std::vector<Route> stretches;
  for (auto first = route.through.begin(); first != route.through.end();) {
    const auto last = std::find_if(first, route.through.end(), is_gone);
    if (last - first >= 2) {
      const double from = first == route.through.begin() ? 0 : along(*first);
      const double to = last == route.through.end() ? line_length(route.course) : along(*(last - 1));
      if (to > from + 0.05)
        stretches.push_back(
            {route.kind, route.name, {first, last}, part_of_line(route.course, from, to), route.table_width});
    }
    first = last == route.through.end() ? last : last + 1;
  }
  return stretches;
}

}  // namespace

ReshapedMap::ReshapedMap(const Map& map)
    : old_(map),
      survey_(map.survey()),
      waters_(Shape::all_of(waters_of(survey_.seas))),
      changed_(survey_.regions.size()) {}

std::vector<int> ReshapedMap::regions_meeting(const Box& box) const {
  std::vector<int> found;
  for (int index = 0; index < count_of(survey_.regions); ++index) {
    const auto& shape = region(index).shape;
    if (!shape.empty() && box.meets(changed_[index] ? bounds_of_rings(shape) : old_.extent_of(index)))
      found.push_back(index);
  }
  return found;
}

int ReshapedMap::add(Region region) {
  survey_.regions.push_back(std::move(region));
  changed_.push_back(true);
  return count_of(changed_) - 1;
}

void ReshapedMap::set_ground(int index, const Shape& ground) {
  auto& rings = region(index).shape;
  rings.clear();
  for (const Shape& piece : ground.pieces()) {
    const auto own = mapped(piece.all_rings(), [](const Points& ring) { return without_hairs(tidied(ring, 0, "")); });
    if (!is_a_sliver(own.front())) std::ranges::remove_copy_if(own, std::back_inserter(rings), is_a_sliver);
  }
  changed_[index] = true;
}

void ReshapedMap::give(int index, const Shape& ground) { set_ground(index, Shape::all_of({ground_of(index), ground})); }

void ReshapedMap::take(int index, const Shape& ground) {
  const Shape own = ground_of(index);
  if (own.meets(ground)) set_ground(index, own.without(ground));
}

void ReshapedMap::hand_over(const Shape& ground, int to) {
  for (const int index : regions_meeting(bounds_of_rings(ground.all_rings()))) {
    if (index != to) take(index, ground);
  }
  give(to, ground);
}

void ReshapedMap::flood(const Points& shore) {
  const Shape water = Shape::rings({shore});
  survey_.seas.push_back({"", shore});
  waters_ = Shape::all_of({waters_, water});
  for (const int index : regions_meeting(bounds(shore))) {
    take(index, water);
    if (region(index).shape.empty()) remove(index);
  }
}

void ReshapedMap::merge(int kept, int joining) {
  give(kept, ground_of(joining));
  Region& whole = region(kept);
  const Region& part = region(joining);
  if (whole.city.empty()) whole.city = part.city;
  whole.provisions = std::max(whole.provisions, part.provisions);
  for (bool Region::* has_it : {&Region::fort, &Region::port, &Region::depot}) whole.*has_it |= part.*has_it;
  if (!whole.coast) whole.coast = part.coast;
  remove(joining);
  heirs_[part.id] = whole.id;
}

void ReshapedMap::remove(int index) {
  region(index).shape.clear();
  heirs_[region(index).id] = {};
}

// Frontiers are drawn where outlines differ, so neighbours need the very same points along their border.
void ReshapedMap::mend_seams() {
  std::set<int> near;
  for (int index = 0; index < count_of(changed_); ++index) {
    if (!changed_[index] || region(index).shape.empty()) continue;
    for (const int other : regions_meeting(bounds_of_rings(region(index).shape).grown(hair_width))) near.insert(other);
  }
  // Those that have not changed come first, and keep their corners.
  std::vector<int> order(near.begin(), near.end());
  std::ranges::stable_partition(order, [&](int index) { return !changed_[index]; });
  auto welded = mapped(order, [&](int index) { return region(index); });
  weld_seams(welded, hair_width);
  for (std::size_t i = 0; i < order.size(); ++i) region(order[i]).shape = std::move(welded[i].shape);
}

void ReshapedMap::mend_places() {
  const std::vector<Shape> waters{waters_};
  const std::vector<Shape> old_waters = waters_of(old_.survey().seas);
  for (int index = 0; index < count_of(changed_); ++index) {
    Region& each = region(index);
    if (!changed_[index] || heirs_.contains(each.id)) continue;
    if (each.shape.empty()) refuse("that would leave {} with no ground; merge it or remove it instead", each.name);
    if (const Shape ground = ground_of(index); !ground.covers(Shape::point(each.at))) each.at = middle_of(ground);
    // A coast that the umpire has set or struck off stays as he left it.
    const bool follows_the_sea = index >= count_of(old_.regions()) ||
                                 old_.regions()[index].coast == coast_bearing(old_.regions()[index], old_waters);
    if (follows_the_sea && !waters_.empty()) each.coast = coast_bearing(each, waters);
  }
}

void ReshapedMap::mend_routes() {
  std::vector<Route> routes;
  for (const Route& whole : survey_.routes)
    std::ranges::move(stretches_without(old_, whole, heirs_), back_inserter(routes));
  const auto place_now = [&](const RegionId& id) { return find_by(survey_.regions, &Region::id, id)->at; };
  const auto is_touched = [&](const RegionId& id) {
    return heirs_.contains(id) || changed_[old_.index_of(id)] || region(old_.index_of(id)).at != old_.region(id).at;
  };
  for (Route& route : routes) {
    if (std::ranges::none_of(route.through, is_touched)) continue;
    const bool by_places =
        route.course == mapped(route.through, [&](const RegionId& id) { return old_.region(id).at; });
    for (RegionId& id : route.through) id = heirs_.contains(id) ? heirs_.at(id) : id;
    route.through.erase(std::unique(route.through.begin(), route.through.end()), route.through.end());
    // A new region that the course runs well into joins it, in its place along the way.
    for (int index = count_of(old_.regions()); index < count_of(changed_); ++index) {
      const Shape ground = ground_of(index);
      const Shape inside = Shape::line(route.course).within(ground);
      if (inside.length() < 0.2 * std::sqrt(ground.area())) continue;
      const auto along = [&](Point at) { return nearest_station(route.course, at).along; };
      const auto is_later = [&](const RegionId& id) { return along(place_now(id)) > along(inside.inner_point()); };
      route.through.insert(std::ranges::find_if(route.through, is_later), region(index).id);
    }
    if (by_places) route.course = mapped(route.through, place_now);
  }
  std::erase_if(routes, [](const Route& route) { return route.course.size() < 2; });
  survey_.routes = std::move(routes);
}

// A border that the shapes never gave, such as a sea lane, is not theirs to take away.
void ReshapedMap::mend_borders() {
  const RegionPairs touched =
      touching_regions(old_.regions(), {changed_.begin(), changed_.begin() + count_of(old_.regions())});
  const RegionPairs touching = touching_regions(survey_.regions, changed_);
  std::vector<Border> borders;
  std::vector<Border> inherited;
  for (Border border : survey_.borders) {
    const std::pair ends(old_.index_of(border.a), old_.index_of(border.b));
    const bool passes_on = heirs_.contains(border.a) || heirs_.contains(border.b);
    if (!passes_on && touched.contains(ends) && !touching.contains(ends)) continue;
    if (passes_on || border.length == usual_length(old_.survey(), old_.region(border.a), old_.region(border.b)))
      border.length = 0;
    for (RegionId* end : {&border.a, &border.b}) *end = heirs_.contains(*end) ? heirs_.at(*end) : *end;
    if (border.a && border.b) (passes_on ? inherited : borders).push_back(border);
  }
  // Of two entries for one border, the first stands.
  borders.insert(borders.end(), inherited.begin(), inherited.end());
  for (const auto& [a, b] : touching) {
    if (!touched.contains({a, b})) borders.push_back({region(a).id, region(b).id});
  }
  survey_.borders = std::move(borders);
}

void ReshapedMap::finish(Change& change) {
  mend_seams();
  mend_places();
  mend_routes();
  mend_borders();
  for (const auto& [gone, heir] : heirs_) forget_region(change, gone, heir);
  std::erase_if(survey_.regions, [&](const Region& each) { return heirs_.contains(each.id); });
  lay_map(change.world, std::move(survey_));
}

}  // namespace vedette::editing
