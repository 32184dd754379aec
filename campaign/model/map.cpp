#include "campaign/model/map.hpp"

#include <map>

#include "base/geometry/lines.hpp"
#include "campaign/model/rings.hpp"

namespace vedette {
namespace {

constexpr double km_per_degree = 111.2;

double km_per_degree_east(const Projection& projection) {
  return km_per_degree * std::max(0.05, std::cos(projection.origin.y * pi / 180));
}

}  // namespace

Point Projection::to_km(Point degrees) const {
  return {(degrees.x - origin.x) * km_per_degree_east(*this), (degrees.y - origin.y) * km_per_degree};
}

Point Projection::to_degrees(Point km) const {
  return origin + Point{km.x / km_per_degree_east(*this), km.y / km_per_degree};
}

bool straddles_180(const Points& degrees) {
  return !degrees.empty() && bounds(degrees).width() > 180 && bounds(mapped(degrees, carried_past_180)).width() < 180;
}

Point Survey::way_between(const Region& from, const Region& to) const {
  const Point way = to.at - from.at;
  return projection ? Point{std::remainder(way.x, projection->round_the_world()), way.y} : way;
}

Map::Map(Survey survey) : survey_(std::move(survey)), borders_of_(survey_.regions.size()) {
  Points corners;
  std::map<std::tuple<std::optional<Hills>, std::optional<Woods>, Ground, bool>, int> terrains;
  for (const Region& region : survey_.regions) {
    const auto [terrain, is_new] =
        terrains.try_emplace({region.hills, region.woods, region.ground, region.mountains}, count_of(terrains));
    if (is_new) first_of_each_terrain_.push_back(count_of(extents_));
    terrain_of_.push_back(terrain->second);
    index_.emplace(region.id.text, count_of(extents_));
    Points own{region.at};
    for (const Points& ring : region.shape) own.insert(own.end(), {bounds(ring).low, bounds(ring).high});
    extents_.push_back(bounds(own));
    corners.insert(corners.end(), {extents_.back().low, extents_.back().high});
  }
  // A map that is still to be drawn is as large as its scan, or else as a usual sheet.
  const Box sheet = survey_.scan ? survey_.scan->ground : Box{{-200, -140}, {200, 140}};
  extent_ = corners.empty() ? sheet : bounds(corners);

  std::vector<std::pair<int, int>> pairs;
  for (const Border& border : survey_.borders) {
    const Link link{.a = index_of(border.a),
                    .b = index_of(border.b),
                    .length = border.length,
                    .closed = border.closed,
                    .sea_lane = border.sea_lane,
                    .ford = border.crossing == Crossing::ford};
    for (const int end : {link.a, link.b}) borders_of_[end].push_back(count_of(links_));
    links_.push_back(link);
    pairs.emplace_back(link.a, link.b);
  }
  network_.emplace(count_of(survey_.regions), pairs);

  for (const Route& route : survey_.routes) {
    for (std::size_t i = 1; i < route.through.size(); ++i) {
      if (const auto border = border_between(index_of(route.through[i - 1]), index_of(route.through[i]))) {
        Link& link = links_[*border];
        (route.kind == Kind::river ? link.river : link.road) = true;
        if (route.kind == Kind::railroad) link.rail = true;
        if (route.kind == Kind::river) link.downstream = index_of(route.through[i]);
      }
    }
  }
}

int Map::index_of(const RegionId& id) const {
  const auto found = index_.find(id.text);
  if (found == index_.end()) refuse("there is no region \"{}\" on the map", id.text);
  return found->second;
}

const Region* Map::region_at(Point point) const {
  const Region* smallest = nullptr;
  for (int i = 0; i < count_of(extents_); ++i) {
    if (!extents_[i].holds(point)) continue;
    const Region& region = survey_.regions[i];
    if (!rings_enclose(region.shape, point)) continue;
    if (smallest == nullptr || area(region.shape.front()) < area(smallest->shape.front())) smallest = &region;
  }
  return smallest;
}

RegionId Map::region_named(std::string_view name) const {
  auto known = names_of(regions());
  // A city's name will do when no region answers to it.
  if (!is_known(name, known)) {
    for (const Region& region : regions()) {
      if (!region.city.empty() && region.city != region.name) known.push_back({region.id.text, region.city});
    }
  }
  return {match_name(name, known, "region")};
}

std::optional<int> Map::border_between(int a, int b) const {
  for (const int border : borders_of_[a]) {
    if (links_[border].a + links_[border].b - a == b) return border;
  }
  return std::nullopt;
}

std::vector<int> Map::neighbours(int region) const {
  std::vector<int> found;
  for (const int index : borders_of_[region]) {
    const Link& link = links_[index];
    if (!link.closed && !link.sea_lane) found.push_back(link.a + link.b - region);
  }
  std::ranges::sort(found);
  return found;
}

std::vector<RegionId> Map::neighbours(const RegionId& id) const {
  return mapped(neighbours(index_of(id)), [&](int region) { return regions()[region].id; });
}

}  // namespace vedette
