#include "campaign/authoring/import/maps/map_guesses.hpp"

#include "base/lists.hpp"

namespace vedette::importing {

Guesses::Guesses(const Yaml& file) : file_(file), enough_cover_(file["cover"]["terrain"].number(0.01, 1)) {
  const auto words = [](const Yaml& list) {
    return mapped(list.items(), [](const Yaml& item) { return folded(item.text()); });
  };
  for (const Yaml& fact : file["properties"].entries()) properties_[fact.key()] = words(fact);
  for (const Yaml& sort : file["classes"].entries()) classes_[sort.key()] = words(sort);
  for (const Yaml& entry : file["terrain"].entries()) {
    entry.allow_only({"hills", "woods", "ground", "mountains", "glory_region", "classes"});
    terrain_of_class_[folded(entry.key())] = terrains_.size();
    for (const std::string& name : words(entry["classes"])) terrain_of_class_[name] = terrains_.size();
    terrains_.push_back({entry.maybe<Hills>("hills"), entry.maybe<Woods>("woods"),
                         entry.maybe<Ground>("ground").value_or(Ground::firm), entry.flag_or("mountains", false),
                         entry.maybe<GloryRegion>("glory_region")});
  }
}

const Terrain* Guesses::terrain(std::string_view class_name) const {
  const auto found = terrain_of_class_.find(folded(class_name));
  return found == terrain_of_class_.end() ? nullptr : &terrains_[found->second];
}

const Terrain* Guesses::terrain_named(std::string_view feature_name) const {
  const Yaml* entry = file_["terrain_by_name"].find(feature_name);
  return entry != nullptr ? terrain(entry->text()) : nullptr;
}

void Guesses::paint(Region& region, const Cover& cover) const {
  const auto share = [&](const auto& counts) {
    return sum_of(cover, [&](const auto& each) { return counts(*each.first) ? each.second : 0.0; });
  };
  for (const Hills hills : {Hills::flat, Hills::low, Hills::high}) {
    if (share([&](const Terrain& each) { return each.hills >= hills; }) >= enough_cover_) region.hills = hills;
  }
  if (share([](const Terrain& each) { return each.hills == Hills::high; }) >= file_["cover"]["foothills"].number(0, 1))
    region.hills = std::max(region.hills.value_or(Hills::low), Hills::low);
  if (share([](const Terrain& each) { return each.mountains; }) >= enough_cover_) region.mountains = true;
  for (const Woods woods : {Woods::open, Woods::light, Woods::heavy}) {
    if (share([&](const Terrain& each) { return each.woods >= woods; }) >= enough_cover_) region.woods = woods;
  }
  double most = enough_cover_;
  for (const Ground ground : {Ground::desert, Ground::swamp}) {
    const double own = share([&](const Terrain& each) { return each.ground == ground; });
    if (own < most) continue;
    most = own;
    region.ground = ground;
  }
  for (const auto& [each, covered] : cover) {
    if (each->glory_region && covered >= enough_cover_) region.glory_region = *each->glory_region;
  }
}

GloryRegion Guesses::glory_region_at(Point degrees) const {
  degrees.x = std::remainder(degrees.x, 360);
  for (const Yaml& entry : file_["glory_regions"].items()) {
    const auto edges = mapped(entry["within"].items(), [](const Yaml& edge) { return edge.number(-180, 180); });
    if (edges.size() != 4) entry["within"].fail("expected [west, south, east, north]");
    if (Box{{edges[0], edges[1]}, {edges[2], edges[3]}}.holds(degrees)) return entry["column"].as<GloryRegion>();
  }
  return GloryRegion::i;
}

}  // namespace vedette::importing
