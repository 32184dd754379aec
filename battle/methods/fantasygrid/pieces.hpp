// The features that show an area's terrain, so that a board has a pick list and can use a club's own scenery.
#pragma once

#include "battle/ground/limits.hpp"
#include "battle/model/setup.hpp"

namespace vedette::fantasygrid {

// The piece that stands in the area, if any.
const Feature* piece_in(const Battlefield& field, int area);

// Whether the club has the models left to show one more area of this terrain, which is not open or river.
bool can_show(const Setup& setup, Terrain terrain);

// Makes a clear area this terrain, and puts its piece there. With no model left, the piece is one to improvise.
void put_terrain(Setup& setup, int area, Terrain terrain, std::optional<BattleSide> owner = {});

// Takes away the area's piece with its parts, and leaves it open. A river is not a piece.
void remove_piece(Battlefield& field, int area);

// The limits of a piece that is placed freely, and then moved into an area by `fit_into_area`.
Limits limits_of_an_area(const Setup& setup, Kind kind);
void fit_into_area(Setup& setup, int id, int area);

Kind kind_for(Terrain terrain);

}  // namespace vedette::fantasygrid
