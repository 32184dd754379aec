// What each GeoJSON feature is, and what it is called, as far as its properties tell.
#pragma once

#include "campaign/authoring/import/maps/geojson.hpp"
#include "campaign/authoring/import/maps/map_guesses.hpp"

namespace vedette::importing {

// Whether any of the feature's classes is in that list of data/imports.yaml.
bool is_classed(const GeoFeature& feature, const std::string& sort, const Guesses& guesses);
bool is_water(const GeoFeature& feature, const Guesses& guesses);
const Terrain* terrain_of(const GeoFeature& feature, const Guesses& guesses);
bool is_flagged(const GeoFeature& feature, const std::string& fact, const Guesses& guesses);

// None for a line such as a canal or a boundary.
std::optional<Kind> kind_of_line(const GeoFeature& feature, const Layer& layer, const Guesses& guesses);
bool has_word(const std::string& text, const std::vector<std::string>& words);

// Marks the layers whose polygons are regions. Those of the rest are terrain. Refuses if there are none.
void find_layers_of_regions(std::vector<Layer>& layers, const Guesses& guesses);

// The properties to take a name from, best first.
std::vector<std::string> name_properties(const Layer& layer, const Guesses& guesses, Notes& notes);

// Without its folder or its ending.
std::string stem_of(const std::string& file);

}  // namespace vedette::importing
