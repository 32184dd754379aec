// The short form of a result: who won, and each side's losses as one number or a share.
#pragma once

#include "base/dice/chance.hpp"
#include "battle/scoring/result.hpp"

namespace vedette {

// A side of the battle, an ally who fought beside one, or `none`. Refuses a side that was not there.
std::optional<BattleSide> victor_named(const Battlefield& field, std::string_view text);
// Refuses a level with no victor to have won it.
Declaration declaration_of(const Battlefield& field, std::string_view victor, const std::string& level);

// The units that may have had losses, which is all but those that the game ended too soon for.
std::vector<Troops> units_engaged(const Force& force, const Result& result);
// "12", "25%", "1/3", "half", "all" or "none", of those.
int parse_losses_in_all(const Force& force, const Result& result, std::string_view text);

// The same, in place of whatever the result had for the side's units.
void give_losses_in_all(Result& result, const Battlefield& field, BattleSide side, std::string_view text);

// Gives each side's `losses_in_all` to those of its units for which the result has none. Refuses more than it has, and
// fewer than its units are said to have lost.
Result with_losses_shared(const Battlefield& field, Result result, const Chance& dice);

}  // namespace vedette
