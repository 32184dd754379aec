// What the level of a scored battle's victory brings about, for a result and for its amendment alike.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

int stability_gain(const Rulebook& rules, const Battle& battle, BattleSide role);
int deserters_after(const Rulebook& rules, const Battle& battle);
int recruits_after(const Rulebook& rules, const Battle& battle);
int help_after(const Rulebook& rules, const Battle& battle);  // the most figures that the colonial side is sent

// Whether an army that gave ground is shaken, by its fit figures before and after.
bool is_badly_beaten(const Rulebook& rules, int brought, int left);
void shake(Change& change, const Battle& battle, Army& army, Date from);

}  // namespace vedette
