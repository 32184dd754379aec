// What the umpire may choose for each line of the briefing.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

inline constexpr const char* neither_side = "neither";

// None for a line that he cannot choose.
std::vector<Option> ruling_options(const std::string& line, const PerSide<Force>& forces, const BattleRules& rules);

// Refuses a line that the umpire cannot choose, and a value that the line cannot have.
void check_rulings(const Encounter& encounter, const BattleRules& rules);

GeneralTerrain terrain_named(const std::string& id);

}  // namespace vedette
