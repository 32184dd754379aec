// One unit attacks another: avoiding battle, ambush, and the blows in their order.
#pragma once

#include "base/dice/chance.hpp"
#include "battle/methods/fantasygrid/modifiers.hpp"
#include "battle/model/battlefield.hpp"

namespace vedette::fantasygrid {

// What a fight holds in store, before any die is rolled.
struct Prospect {
  std::optional<int> avoids_on;  // if the target may try
  std::optional<int> ambushes_on;
  bool ambush_scouted = false;  // there would be a chance of one, had the attacker's side not scouted the area
  Blow attack;
  std::optional<Blow> reply;  // none to shooting
};

Blow blow_between(const Battlefield& field, const Counter& striker, const Counter& struck, Tactic tactic, bool token);

// The least roll with which the unit avoids a battle where it stands, if it may still try this turn.
std::optional<int> chance_to_avoid(const Board& board, const Rules& rules, const Counter& unit);

// Refuses a fight that the rules do not allow.
Prospect prospect_of(const Battlefield& field, const Rules& rules, const Fight& fight);

// With real dice: the roll that comes after the fight's faces, such as "a d8 for Trolls 14 to hit". None if they
// decide it. Refuses a face that the die does not have, and faces left over.
std::optional<std::string> next_roll(const Battlefield& field, const Rules& rules, const Fight& fight);

// Fights it out on the board, and writes each roll in the board's log. The app's dice depend only on `dice`, on the
// unit that rolls, what for, and how many fights it has had: so neither undo nor another order of fights changes them.
void fight_out(Battlefield& field, const Rules& rules, const Fight& fight, Chance dice);

}  // namespace vedette::fantasygrid
