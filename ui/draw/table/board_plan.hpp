// A FantasyGrid board on the plan: its grid, the names of its areas, the counters and the tokens.
#pragma once

#include "battle/methods/fantasygrid/board.hpp"
#include "ui/draw/lettering.hpp"

namespace vedette {

// Where each counter on the board is drawn, by its id.
std::map<int, Box> counter_boxes(const Battlefield& field, const Lens& lens);

// Over the scenery.
void draw_board(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering);

// The letters and numbers round the edge, in place of rulers.
void draw_board_margins(Canvas& canvas, const Battlefield& field, const Lens& lens);

// One side's counters are solid squares and the other's are rings, so that they differ in black and white.
// An id of 0 is not written.
void draw_board_counter(Canvas& canvas, const fantasygrid::Counter& counter, Colour colour, const Box& box);
void draw_scouted_token(Canvas& canvas, BattleSide side, Colour colour, const Box& box);

}  // namespace vedette
