// What stands round a plan: its rulers, each side's edge and the north arrow.
#pragma once

#include "battle/model/battlefield.hpp"
#include "ui/draw/canvas.hpp"

namespace vedette {

// The room that they need on each side of the table.
Point margin_for(const Battlefield& field);
void draw_margins(Canvas& canvas, const Battlefield& field, const Lens& lens);

}  // namespace vedette
