// The campaign as one player has heard of it, when news goes by courier.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// Null unless the actor is a player who knows only what has reached him.
const Player* out_of_touch(const World& world, const Actor& actor);

// A friendly army as it stands, if he is with it, and otherwise as he last heard of it. Null if he knows of none.
const Army* army_as_heard(const World& world, const Player& player, const ArmyId& id);
// Whether he is there, or his own commander has gone out to it.
bool is_present_at(const World& world, const Player& player, const BattleSummary& battle);

// His friends' armies, the map and the objectives are as he last heard. The enemy's armies are left as they are, for a
// view to hide.
World world_as_heard(const World& world, const Player& player);

}  // namespace vedette
