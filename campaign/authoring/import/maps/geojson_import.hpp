// A map from GeoJSON layers: regions, and perhaps rivers, roads, places, terrain and water.
#pragma once

#include "campaign/authoring/import/maps/geojson.hpp"
#include "campaign/authoring/import/maps/incoming_map.hpp"
#include "campaign/authoring/import/maps/map_guesses.hpp"

namespace vedette::importing {

IncomingMap map_of_layers(std::vector<Layer> layers, const Guesses& guesses, Notes& notes);

}  // namespace vedette::importing
