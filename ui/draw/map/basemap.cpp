#include "ui/draw/map/basemap.hpp"

namespace vedette {
namespace {

// A new fort, name or road makes an edition, but leaves the land alone.
bool have_the_same_land(const Survey& a, const Survey& b) {
  const auto land = [](const Region& each) {
    return std::tie(each.at, each.shape, each.hills, each.woods, each.ground, each.mountains);
  };
  const auto is_a_river = [](const Route& route) { return route.kind == Kind::river; };
  return a.seas == b.seas && a.scan == b.scan && std::ranges::equal(a.regions, b.regions, {}, land, land) &&
         filtered(a.routes, is_a_river) == filtered(b.routes, is_a_river);
}

}  // namespace

void Basemap::turn_to(const std::shared_ptr<const Map>& map, const Lens& lens) {
  if (map == map_ && lens == lens_) return;
  if (!map_ || lens != lens_ || !have_the_same_land(map_->survey(), map->survey())) {
    parts_ = {};
  } else if (map->survey().routes != map_->survey().routes || map->survey().borders != map_->survey().borders) {
    parts_.at(static_cast<std::size_t>(Part::routes)) = {};
  }
  map_ = map;
  lens_ = lens;
}

void Basemap::draw(Basemap* shared, Part part, Canvas& canvas, const Box& frame, std::function<void(Canvas&)> how) {
  if (shared == nullptr) return how(canvas);
  Tracing& tracing = shared->parts_.at(static_cast<std::size_t>(part));
  tracing = {frame, std::move(how), tracing.made};
  canvas.stamp(tracing, {});
  tracing.draw = {};
}

}  // namespace vedette
