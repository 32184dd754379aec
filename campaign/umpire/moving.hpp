// Moving and removing things on a table, so that all that goes with them follows.
#pragma once

#include "battle/model/setup.hpp"
#include "campaign/umpire/table_things.hpp"

namespace vedette {

// Refuses a point that is off the table.
void require_on_the_table(const Table& table, Point at);

Point middle_of(const TableThing& thing);

// Gives it these points. A village takes its houses, a river its fords, and an objective the troops who hold it.
void move_to(Setup& setup, const TableThing& thing, Points points);
// The same, for one that is moved, turned or resized as a whole. A line that ran off the table still does.
void move_whole(Setup& setup, const TableThing& thing, Points points);

void take_off(Battlefield& field, const TableThing& thing);
// Its stand or its counters, and its place in any command or garrison.
void lift_unit(Battlefield& field, const std::string& unit);

// Once the umpire has changed what a side's start is described by, only the plan can say where that is.
void let_the_plan_say(Battlefield& field, std::optional<BattleSide> side = {});

}  // namespace vedette
