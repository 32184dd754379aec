// What the ground adds to one unit's roll to hit another, and why.
#pragma once

#include "battle/methods/fantasygrid/deeds.hpp"
#include "battle/methods/fantasygrid/rules.hpp"

namespace vedette::fantasygrid {

// One roll to hit. The attacker is whoever rolls it, so a unit that strikes back is the attacker of its own blow.
struct Blow {
  Terrain terrain = Terrain::open;  // the target's
  Tactic tactic = Tactic::battle;
  Arm attacker = Arm::infantry;
  Arm target = Arm::infantry;
  bool scouted = false;     // by the attacker's side
  bool moved_in = false;    // the attacker has, since the target, and has not yet fought here
  bool from_hill = false;   // the attacker is on a hill that adjoins the target's area
  bool token = false;       // the attacker spends one
  bool sally = false;       // the attacker's side holds the target's fortification, so the target is outside it
  bool came_later = false;  // the target, to an area that they share
  // Only between two real elements. With these left out, the modifiers are the published ones alone.
  std::optional<Element> element;  // the attacker's
  int dearer_by = 0;               // in AP, than his target
};

struct Modifier {
  int value = 0;  // 0 where it explains why an expected one does not apply
  std::string reason;
};

std::vector<Modifier> modifiers_for(const Blow& blow, const Rules& rules);
int net_modifier(const Blow& blow, const Rules& rules);
// The least face that hits. It is more than the die has if none does.
int face_needed(const Blow& blow, const Rules& rules);

std::string signed_text(int modifier);  // +1, 0, -2

}  // namespace vedette::fantasygrid
