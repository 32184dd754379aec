// Finding one's way about a board: its areas, their names and places on the table, and who stands in them.
#pragma once

#include "battle/methods/fantasygrid/board.hpp"

namespace vedette::fantasygrid {

std::vector<int> all_areas(const Board& board);
// Columns are lettered from the left and rows numbered from the bottom: C4.
std::string area_name(const Board& board, int area);
int area_named(const Board& board, std::string_view text);  // refuses one that is not on the board
// From side to side, never across a corner. Areas that adjoin are one step apart.
int steps_between(const Board& board, int from, int to);

Box area_box(const Battlefield& field, int area);
int area_at(const Battlefield& field, Point point);  // the nearest, for a point off the table
// 0 on the side's own baseline.
int rows_from_home(const Battlefield& field, BattleSide side, int area);
// One row nearer the side's baseline, if there is one.
std::optional<int> area_behind(const Battlefield& field, BattleSide side, int area);

inline Terrain terrain_in(const Board& board, int area) { return board.terrain.at(static_cast<std::size_t>(area)); }
inline bool is_fortified(Terrain terrain) { return terrain == Terrain::castle || terrain == Terrain::fortification; }
std::optional<BattleSide> holder_of(const Board& board, int area);

std::vector<Counter> counters_in(const Board& board, int area);  // not those that are lost
// Each refuses an unknown one.
const Counter& counter_numbered(const Board& board, int id);
Counter& counter_numbered(Board& board, int id);
const Troops& troops_of(const Battlefield& field, const Counter& counter);
// By its number, by "Knights 3", or by its unit's name if that has one element.
int counter_named(const Battlefield& field, std::string_view text);
std::string counter_name(const Battlefield& field, const Counter& counter);  // Knights 3

}  // namespace vedette::fantasygrid
