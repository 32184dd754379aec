// What a player makes of the news that reaches him.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Those who know only what has reached them.
std::vector<Player*> players_out_of_touch(World& world);

// The army's latest return, or a new one if it is no longer as that has it. Gives its number.
int enter_return(World& world, ArmyReturn now);
// He knows all that his side does today, as at the start of a campaign.
void brief(World& world, Player& player);
// A report or a rumour reaches him.
void hear(Change& change, Player& player, const Dispatch& dispatch, Date today);

// By which a player remembers that it has been met or missed.
std::string objective_key(const SideId& side, const Objective& objective);

}  // namespace vedette
