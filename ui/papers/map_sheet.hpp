// The campaign map as a page to print, with its title and key.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/map/overlay.hpp"
#include "ui/draw/output.hpp"

namespace vedette {

// A4, upright or on its side to suit the map. The sheet refers to `view`.
Sheet map_sheet(const View& view, const MapStyle& style = {});

// The key, in rows that fit `width`. Gives its height.
double draw_map_key(Canvas& canvas, const View& view, Point top_left, double width, const MapStyle& style = {});

}  // namespace vedette
