// The command that plays a battle on its FantasyGrid board.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// The first fight or loss starts the game, if the players have not.
void carry_out(Change& change, const PlayOnBoard& command);

// Refuses a battle that is fought on an ordinary table, or that has none yet.
const Battlefield& field_with_board(const Battle& battle);

}  // namespace vedette
