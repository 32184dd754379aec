// Between one game turn and the next: who holds what, whether the enemy breaks off, and what goes on the tally.
#pragma once

#include "battle/solo/position.hpp"

namespace vedette::solo {

// Keeps the groups in step with the tally, which may be put right again: losses spot a blind, and can wipe it out.
void follow_the_tally(Position& position);

// Ends the game if either army has broken or gone.
void end_if_decided(Position& position);

// The game is then over, or ready for its next turn.
void close_the_turn(Position& position);

// Before its time. If the enemy has broken off, the tally says so.
void call_off_the_game(Position& position);

// Turns over every blind.
void end_the_game(Battlefield& field, Ending unless_it_has_broken_off);

}  // namespace vedette::solo
