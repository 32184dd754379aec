// Adding and removing sides, objectives, armies and units. The caller keeps the ledgers.
#pragma once

#include "campaign/authoring/editing/edits.hpp"

namespace vedette::editing {

// Has `work` change the army and the date on which it arrives, wherever it is. An army with no figures waits off the
// map, where it takes no part in the campaign. Refuses a change that a battle or a tour would not survive.
void edit_army(World& world, const ArmyId& id, const std::function<void(Army&)>& work);

// Of `values`, it heeds only those that it needs for an id or a place to start.
Thing add_to_forces(World& world, const Thing& thing, const Values& values);
void remove_from_forces(World& world, const Thing& thing);
void make(Change& change, const AddUnits& edit);

}  // namespace vedette::editing
