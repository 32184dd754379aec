// Where the blinds and the player's markers stand as a game begins.
#pragma once

#include "battle/solo/position.hpp"

namespace vedette::solo {

// Places all over the ground that the side may begin on. There is always one.
Points starting_ground(const Position& position, BattleSide side, Mark::Style style);

// On his units' stands if the method has set them out, or else as he would most likely deploy.
void place_markers(Position& position);

// The place that best suits its job, clear of those that are `placed`.
Point station_for(const Position& position, const Group& group, const Points& ground, const std::vector<Group>& placed,
                  Chance& chance);

}  // namespace vedette::solo
