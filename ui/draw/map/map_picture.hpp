// The campaign map, whole: its ground, places, armies and lettering.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/lettering.hpp"
#include "ui/draw/map/basemap.hpp"
#include "ui/draw/map/overlay.hpp"

namespace vedette {

// Where things ended up on the page, so that they can be clicked.
struct MapLayout {
  std::vector<std::pair<ArmyId, Box>> counters;
  std::vector<std::pair<BattleId, Box>> contacts;
  std::vector<Lettering::Label> labels;
};

// With a scale bar and a north arrow.
MapLayout draw_map(Canvas& canvas, const View& view, const Lens& lens, const MapStyle& style = {},
                   Basemap* shared = nullptr);

// As it does when its regions are very small on the page.
bool names_only_chief_places(const Map& map, const Lens& lens);

// As the one that is picked. `strength` is from 0 to 1.
void outline_region(Canvas& canvas, const Region& region, const Lens& lens, double strength);

// The way that an army would go by this route, on the page.
Points march_line(const Map& map, const Army& army, const std::vector<RegionId>& route, const Lens& lens);

}  // namespace vedette
