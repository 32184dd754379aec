// Putting a battle's questions at the terminal.
#pragma once

#include "saves/seat.hpp"

namespace vedette::cli {

// Asks until nothing is left to ask, the player stops, or the input ends. Each answer is saved as it is given, and
// joins the undo step of the command that led to it.
void ask_questions(Seat& seat, BattleId id);

}  // namespace vedette::cli
