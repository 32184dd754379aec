// What a group does about being shot at, charged, flanked, thrown back or left leaderless.
#pragma once

#include "battle/solo/manoeuvres.hpp"

namespace vedette::solo {

// The habit's row for a d6 and its modifiers: -1 for each third lost, -1 with no leader, +1 with the commander and +1
// in cover. Under 1 it falls back, or flees if it has lost half.
Reaction reaction_to(const Position& position, const Group& group, Mishap mishap, int face);

// With the app's die.
Reaction rolled_reaction(const Position& position, const Group& group, Mishap mishap);

// The nearest thing to it that the group can do where it is. None if it carries on.
Order reacting(const Position& position, const Group& group, Reaction reaction, std::optional<Mishap> cause);

}  // namespace vedette::solo
