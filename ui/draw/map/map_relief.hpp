// The small pictures of hills, trees, marsh and sand that cover the campaign map.
#pragma once

#include "campaign/model/map.hpp"
#include "ui/draw/lettering.hpp"

namespace vedette {

enum class Relief { peak, hill, trees, marsh, sand };

bool has_relief(const Region& region, Relief relief);
void draw_relief_sign(Canvas& canvas, Relief relief, Point at, double size);
// Keeps clear of the lettering and the rivers. The signs stay where they are as the map is panned.
void draw_relief(Canvas& canvas, const Map& map, const Lens& lens, const std::vector<int>& in_sight,
                 const Lettering& lettering);

}  // namespace vedette
