// From whatever a GeoJSON file measures in to the map's kilometres.
#pragma once

#include "campaign/authoring/import/maps/geojson.hpp"
#include "campaign/model/map.hpp"

namespace vedette::importing {

// Changes every point of the layers. The polygons of the layers of regions settle the units and the centre.
// Gives no projection if they are not longitudes and latitudes.
std::optional<Projection> bring_to_km(std::vector<Layer>& layers, Notes& notes);

// All that a theatre file with this projection can hold.
Box globe_in_km(const Projection& projection);

}  // namespace vedette::importing
