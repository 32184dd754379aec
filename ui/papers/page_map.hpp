// The campaign map as outlines, for the drawing that a player's page has inside it.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/reports/json_values.hpp"

namespace vedette {

// Kilometres, with y down.
inline Json on_the_page(Point at) {
  return {json_number(std::round(at.x * 100) / 100), json_number(std::round(at.y * -100) / 100)};
}

// For data/templates/parts/ground.svg.
Json map_values(const View& view);

}  // namespace vedette
