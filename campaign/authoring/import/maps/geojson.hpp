// A GeoJSON file as a plain list of features, in the file's own coordinates.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "base/geometry/point.hpp"
#include "campaign/authoring/import/files/notes.hpp"
#include "campaign/authoring/theatre/line_limits.hpp"

namespace vedette::importing {

struct GeoFeature {
  int number = 0;  // from 1
  std::vector<std::pair<std::string, std::string>>
      properties;                             // keys are folded, but for its own "feature id"; no value is empty
  std::vector<std::vector<Points>> polygons;  // each is its outside, and then its holes
  std::vector<Points> lines;
  Points points;
  bool has_heights = false;  // its lines had, and have been turned to run downhill

  // The value of the first of `keys` that it has, or else empty.
  std::string first_of(const std::vector<std::string>& keys) const;
  std::string value(const std::string& key) const { return first_of({key}); }
};

struct Layer {
  std::string file;
  std::string name;
  std::string reference_system;  // if it names one
  std::vector<GeoFeature> features;
  bool of_regions = false;  // and not of terrain, once that has been guessed

  // sudan.geojson feature 3 (Kassala)
  std::string place_of(const GeoFeature& feature) const;
};

bool is_geojson(const nlohmann::json& document);

// A feature with no geometry is left out and noted. One whose geometry makes no sense is refused.
Layer read_geojson(const nlohmann::json& document, const std::string& file, LineLimits& line_limits, Notes& notes);

}  // namespace vedette::importing
