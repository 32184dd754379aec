// Command, scouting and surprise.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// The ids of the units that each side has sent scouting.
using Scouts = PerSide<std::vector<std::string>>;

// The phase that writes the three into the briefing. With `send_scouts`, light troops may first leave the table.
void rate_advantages(Setup& setup, const std::function<Scouts()>& send_scouts = {});

int scouting_points(const BriefingRules& rules, const Force& force, const std::vector<std::string>& dispatched);

}  // namespace vedette
