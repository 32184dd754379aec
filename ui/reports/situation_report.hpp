// What there is to say of a battle's situation, and of who is there and when. Give these the table as the reader may
// see it.
#pragma once

#include "battle/model/battlefield.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// Who commands, and in a force of several armies which they are. Empty if the leaders' names say it all.
std::vector<Line> command_lines(const Battlefield& field, BattleSide side);

// "on the left edge, 12″ from bottom", or "in A4".
std::string entry_text(const Battlefield& field, const Contingent& late);

// "Knights (2 × knight, 4 AP)"
std::string unit_text(const Troops& unit);

// Those that are on the table at the start, or are MWAN's reinforcements: all but a garrison and the latecomers.
std::vector<Troops> field_army(const Battlefield& field, BattleSide side);

// A line for the garrison, and one for each contingent that is not there at the start.
std::vector<Line> detached_lines(const Battlefield& field, BattleSide side);

// Announces each contingent that is due on this turn.
std::vector<Line> latecomers_on(const Battlefield& field, int turn);

}  // namespace vedette
