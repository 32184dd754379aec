// Finding a region or an army by a few letters of its name. It works from a view, so it finds no secrets.
#pragma once

#include "campaign/knowledge/view.hpp"

namespace vedette {

struct Finding {
  std::string text;
  RegionId region;
  ArmyId army;  // none for the region itself
};

// By a region's name or its city's, or an army's, its commander's or a unit's. Letter case and accents do not count.
// Whole names come first, and then those that start with the letters.
std::vector<Finding> find_in(const View& view, const std::string& letters);

// Refuses letters that fit no region, or several.
RegionId region_meant(const View& view, const std::string& letters);

}  // namespace vedette
