// The rules of placement that the umpire's edits break. They are shown, and never stop him.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// One for each piece or unit that he has put where its method would not, and each army that comes too late to play.
std::vector<Phrase> broken_rules(Battlefield field, const Encounter& encounter, const BattleRules& rules);

}  // namespace vedette
