// Adding to a table, and changing what is on it. No rule of placement stops any of it.
#pragma once

#include "campaign/umpire/battle_edits.hpp"
#include "campaign/umpire/table_things.hpp"

namespace vedette {

std::vector<Property> properties_of(const Battle& battle, const BattleRules& rules, const TableThing& thing);

Deed make(Change& change, Battle& battle, const AddToTable& edit);
Deed make(Change& change, Battle& battle, const MoveOnTable& edit);
Deed make(Change& change, Battle& battle, const ReshapeOnTable& edit);
Deed make(Change& change, Battle& battle, const SetOnTable& edit);
Deed make(Change& change, Battle& battle, const TakeOffTable& edit);

}  // namespace vedette
